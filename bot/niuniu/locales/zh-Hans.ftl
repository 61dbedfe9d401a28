locale-name = 简体中文
locale-tags = zh-CN, zh, zh-SG
locale-aliases = chinese, simplified, simplified chinese, cn, 中文, 简体, 簡體, 简中, 簡中, 簡體中文, 汉语
