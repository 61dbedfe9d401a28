## Browser: the home page

ui-title = 鬥牛
ui-wordmark = 鬥牛
ui-comma = ，
ui-unreachable = 連不上牌桌，檢查一下網路再試。
ui-home = 首頁
ui-play-now = 快速開始
ui-play-now-about = 跟三個機器人玩
ui-new-room = 建立房間
ui-new-room-short = 找親友一起玩
ui-new-room-about = 建好後有連結和 QR 碼，大家不用註冊就能進。
ui-make-room = 開房間
ui-your-rooms = 我的房間
ui-room-of = { $name }的房間
ui-your-name = 你的暱稱
ui-chat-only = 請在 Discord 或 Telegram 的牌局裡點「打開牌桌」。
ui-play-chips = 籌碼僅供娛樂，不能買賣。

## Browser: judge a hand

ui-judge = 算牛器
ui-judge-short = 玩真牌時幫你算牛
ui-judge-first = 點五張牌。
ui-judge-second = 再點五張，看看誰大。
ui-clear = 清空
ui-deck = 整副牌
ui-player = 閒家
ui-first-hand = 第一手
ui-second-hand = 第二手
ui-wins = { $name }贏
ui-take-back = 拿掉{ $card }

## Browser: getting in

ui-invited = 邀你一起來鬥牛。
ui-ticket-title = 你的牌桌
ui-ticket-about = 這個連結只屬於你，只能用一次。想在哪個瀏覽器玩，就在哪裡點繼續。
ui-continue = 繼續
ui-replace = 確定切換
ui-stay = 不換了
ui-shut-out = 進不去
ui-link-down = 網路斷了，正在重新連線…

## Browser: cards, read aloud

ui-spade = 黑桃{ $rank }
ui-heart = 紅心{ $rank }
ui-club = 梅花{ $rank }
ui-diamond = 方塊{ $rank }
ui-covered = 沒翻開的牌

## Browser: the table

ui-menu = 選單
ui-sound = 音效
ui-table = 牌桌
ui-your-place = 你的牌和操作
ui-your-cards = 你的牌
ui-seconds-left = 剩餘秒數
ui-round = 第 { $number } 局
ui-round-of = 第 { $number }/{ $rounds } 局
ui-you = 你
ui-watching = 旁觀中
ui-in-line = 排第 { $place } 位
ui-line-of = { $count } 人排隊
ui-free-seat = { $seat } 號位空著
ui-away = 暫離
ui-offline = 斷線
ui-ready = 好了
ui-bid = 搶 ×{ $bid }
ui-wrong = 配錯
ui-timed-out = 逾時
ui-oops = 配錯啦~
ui-scan = 掃碼入座

## Browser: what the table is waiting for

ui-your-turn = 輪到你了！
ui-no-table = 還沒人開桌
ui-need-more = 還差 { $count } 個人
ui-deal-when-ready = 人齊了就按開始
ui-await-deal = 等人開局
ui-bid-now = 搶不搶莊？
ui-bet-now = 請下注
ui-back-now = 點一位閒家搭注
ui-pick-pile = 選好籌碼，點一門下注
ui-pick-three = 點三張牌，湊成 10、20 或 30
ui-squeeze-it = 拖動最後一張搓牌，點一下直接翻開
ui-you-bank = 這局你坐莊
ui-banks = { $name } 坐莊
ui-waiting-for = 等 { $names }
ui-waiting-for-more = 等 { $names } 和另外 { $count } 人
ui-showdown = 開牌
ui-banker-turns = 莊家開牌…
ui-you-win = 你贏了 { $amount }
ui-you-lose = 你輸了 { $amount }
ui-you-draw = 不輸不贏
ui-winners-are = 贏家：{ $names }

## Browser: moves

ui-join = 入座
ui-return = 我回來了
ui-get-in-line = 排隊
ui-deal = 開始
ui-next-round = 下一局
ui-add-robot = 加機器人
ui-pass = 不搶
ui-bet-of = 下注 { $amount }
ui-push-of = 推注 { $amount }
ui-max = 封頂
ui-repeat = 續押
ui-other = 其他
ui-your-bet = 下多少？
ui-range = { $low } 到 { $high }
ui-back = 搭注
ui-back-whom = 搭 { $name }
ui-backs = 搭 { $name } { $amount }
ui-make-seats = 加到 { $count } 座
ui-auto = 幫我配
ui-confirm = 確定
ui-lamp = 有牛，亮牌
ui-again = 再來一場
ui-to-table = 回到牌桌

## Browser: hundred

ui-chip-of = { $amount } 的籌碼
ui-your-chip = 每次押多少？
ui-yours = 我 { $amount }
ui-done = 買定離手
ui-die = 骰子 { $face } 點
ui-room-left = 還可押 { $amount }
ui-bettors = { $count } 人下注
ui-queued = { $count } 人等上莊
ui-bank-queue = 上莊列表
ui-bank = 上莊
ui-unbank = 下莊
ui-road-about = 實心是贏了莊家，最右邊是最近一局。
ui-winners = 上局贏家
ui-leaders = 領先的人

## Browser: the deal check

ui-deal-fair = 驗牌通過
ui-deal-fair-about = 下注前，這個瀏覽器就記下了封好的牌序。它用種子重發了一遍，每張牌都對得上。
ui-deal-unfair = 驗牌沒通過
ui-deal-unfair-about = 注意：上一局的牌跟下注前封好的牌序對不上。

## Browser: sheets

ui-close = 關閉
ui-loading = 稍等…
ui-download = 儲存 { $name }
ui-no-result = 還沒有打完的牌局。
ui-invite = 邀請好友
ui-invite-about = 用手機掃一掃，或是把連結傳過去。
ui-qr = 房間 QR 碼
ui-link = 連結
ui-copy = 複製連結
ui-copied = 已複製
ui-share = 分享
ui-setup = 玩法設定
ui-remove-robot = 減機器人
ui-pause = 暫停
ui-step-away = 暫離
ui-finish = 散桌結算
ui-finish-about = 打完這一局就散桌，給大家總結算。
ui-leave = 離桌
ui-how = 怎麼玩
ui-rules = 規則
ui-score = 戰況
ui-history = 牌局回顧
ui-wallet = 錢包
ui-daily = 每日簽到
ui-boards = 排行榜
ui-big-screen = 大螢幕觀戰
ui-choices = 個人設定
ui-squeeze = 搓牌
ui-squeeze-about = 第五張牌蓋著發，自己慢慢搓開。
ui-me = 語言和配牌
ui-other-device = 換裝置玩
ui-sign-out = 登出裝置
ui-privacy = 隱私
ui-forget = 刪除我的資料
ui-keys = 鍵盤：1 到 5 選牌，Enter 確定，N 沒牛，A 幫我配，R 續押。
ui-moderator = 你是房主
ui-tools = 房間管理
ui-settings = 房間設定
ui-grant = 發籌碼
ui-unseat = 請人離座
ui-bar = 禁止參加
ui-unbar = 解除禁止
ui-guest-link = 幫人找回座位
ui-new-address = 更換房間連結
ui-season = 賽季
ui-log = 管理紀錄
ui-reset = 重置牌桌
