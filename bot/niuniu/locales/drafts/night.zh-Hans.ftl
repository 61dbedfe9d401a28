setting-results = 结算消息
setting-helper_role = 协管身份组
setting-ping_role = 提醒身份组
setting-winner_role = 冠军身份组
setting-log_channel = 日志频道
choice-results-keep = 全部保留
choice-results-last = 只留最新
