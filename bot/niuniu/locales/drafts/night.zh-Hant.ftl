setting-results = 結算訊息
setting-helper_role = 協管身分組
setting-ping_role = 提醒身分組
setting-winner_role = 冠軍身分組
setting-log_channel = 日誌頻道
choice-results-keep = 全部保留
choice-results-last = 只留最新
