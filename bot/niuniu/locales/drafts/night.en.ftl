setting-results = Old results
setting-helper_role = Helper role
setting-ping_role = Role to ping
setting-winner_role = Winner's role
setting-log_channel = Log channel
choice-results-keep = Keep all
choice-results-last = Newest only
