locale-name = 繁體中文
locale-tags = zh-TW, zh-HK, zh-MO
locale-aliases = traditional, traditional chinese, tw, hk, 繁体, 繁體, 繁中, 繁体中文, 正體, 正體中文
