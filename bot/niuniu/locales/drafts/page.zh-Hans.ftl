## Browser: the home page

ui-title = 斗牛
ui-wordmark = 斗牛
ui-comma = ，
ui-unreachable = 连不上牌桌，检查一下网络再试。
ui-home = 首页
ui-play-now = 快速开始
ui-play-now-about = 跟三个机器人玩
ui-new-room = 创建房间
ui-new-room-short = 叫上亲友一起玩
ui-new-room-about = 建好后有链接和二维码，大家不用注册就能进。
ui-make-room = 开房间
ui-your-rooms = 我的房间
ui-room-of = { $name }的房间
ui-your-name = 你的昵称
ui-chat-only = 请在 Discord 或 Telegram 的牌局里点“打开牌桌”。
ui-play-chips = 筹码仅供娱乐，不能买卖。

## Browser: judge a hand

ui-judge = 算牛器
ui-judge-short = 玩真牌时帮你算牛
ui-judge-first = 点五张牌。
ui-judge-second = 再点五张，看看谁大。
ui-clear = 清空
ui-deck = 整副牌
ui-player = 闲家
ui-first-hand = 第一手
ui-second-hand = 第二手
ui-wins = { $name }赢
ui-take-back = 拿掉{ $card }

## Browser: getting in

ui-invited = 邀你一起来斗牛。
ui-ticket-title = 你的牌桌
ui-ticket-about = 这个链接只属于你，只能用一次。想在哪个浏览器玩，就在哪里点继续。
ui-continue = 继续
ui-replace = 确定切换
ui-stay = 不换了
ui-shut-out = 进不去
ui-link-down = 网络断了，正在重连…

## Browser: cards, read aloud

ui-spade = 黑桃{ $rank }
ui-heart = 红桃{ $rank }
ui-club = 梅花{ $rank }
ui-diamond = 方块{ $rank }
ui-covered = 没翻开的牌

## Browser: the table

ui-menu = 菜单
ui-sound = 音效
ui-table = 牌桌
ui-your-place = 你的牌和操作
ui-your-cards = 你的牌
ui-seconds-left = 剩余秒数
ui-round = 第 { $number } 局
ui-round-of = 第 { $number }/{ $rounds } 局
ui-you = 你
ui-watching = 旁观中
ui-in-line = 排第 { $place } 位
ui-line-of = { $count } 人排队
ui-free-seat = { $seat } 号位空着
ui-away = 暂离
ui-offline = 掉线
ui-ready = 好了
ui-bid = 抢 ×{ $bid }
ui-wrong = 配错
ui-timed-out = 超时
ui-oops = 配错啦~
ui-scan = 扫码入座

## Browser: what the table is waiting for

ui-your-turn = 轮到你了！
ui-no-table = 还没人开桌
ui-need-more = 还差 { $count } 个人
ui-deal-when-ready = 人齐了就点开始
ui-await-deal = 等人开局
ui-bid-now = 抢不抢庄？
ui-bet-now = 请下注
ui-back-now = 点一位闲家搭注
ui-pick-pile = 选好筹码，点一门下注
ui-pick-three = 点三张牌，凑成 10、20 或 30
ui-squeeze-it = 拖动最后一张搓牌，点一下直接翻开
ui-you-bank = 这局你坐庄
ui-banks = { $name } 坐庄
ui-waiting-for = 等 { $names }
ui-waiting-for-more = 等 { $names } 和另外 { $count } 人
ui-showdown = 开牌
ui-banker-turns = 庄家开牌…
ui-you-win = 你赢了 { $amount }
ui-you-lose = 你输了 { $amount }
ui-you-draw = 不输不赢
ui-winners-are = 赢家：{ $names }

## Browser: moves

ui-join = 入座
ui-return = 我回来了
ui-get-in-line = 排队
ui-deal = 开始
ui-next-round = 下一局
ui-add-robot = 加机器人
ui-pass = 不抢
ui-bet-of = 下注 { $amount }
ui-push-of = 推注 { $amount }
ui-max = 封顶
ui-repeat = 续押
ui-other = 其他
ui-your-bet = 下多少？
ui-range = { $low } 到 { $high }
ui-back = 搭注
ui-back-whom = 搭 { $name }
ui-backs = 搭 { $name } { $amount }
ui-make-seats = 加到 { $count } 座
ui-auto = 帮我配
ui-confirm = 确定
ui-lamp = 有牛，亮牌
ui-again = 再来一场
ui-to-table = 回到牌桌

## Browser: hundred

ui-chip-of = { $amount } 的筹码
ui-your-chip = 每次押多少？
ui-yours = 我 { $amount }
ui-done = 买定离手
ui-die = 骰子 { $face } 点
ui-room-left = 还可押 { $amount }
ui-bettors = { $count } 人下注
ui-queued = { $count } 人等上庄
ui-bank-queue = 上庄列表
ui-bank = 上庄
ui-unbank = 下庄
ui-road-about = 实心是赢了庄家，最右边是最近一局。
ui-winners = 上局赢家
ui-leaders = 领先的人

## Browser: the deal check

ui-deal-fair = 验牌通过
ui-deal-fair-about = 下注前，这个浏览器就记下了封好的牌序。它用种子重发了一遍，每张牌都对得上。
ui-deal-unfair = 验牌没通过
ui-deal-unfair-about = 注意：上一局的牌跟下注前封好的牌序对不上。

## Browser: sheets

ui-close = 关闭
ui-loading = 稍等…
ui-download = 保存 { $name }
ui-no-result = 还没有打完的牌局。
ui-invite = 邀请好友
ui-invite-about = 用手机扫一扫，或者把链接发过去。
ui-qr = 房间二维码
ui-link = 链接
ui-copy = 复制链接
ui-copied = 已复制
ui-share = 分享
ui-setup = 玩法设置
ui-remove-robot = 减机器人
ui-pause = 暂停
ui-step-away = 暂离
ui-finish = 散桌结算
ui-finish-about = 打完这一局就散桌，给大家总结算。
ui-leave = 离桌
ui-how = 怎么玩
ui-rules = 规则
ui-score = 战况
ui-history = 牌局回顾
ui-wallet = 钱包
ui-daily = 每日签到
ui-boards = 排行榜
ui-big-screen = 大屏观战
ui-choices = 个人设置
ui-squeeze = 搓牌
ui-squeeze-about = 第五张牌扣着发，自己慢慢搓开。
ui-me = 语言和配牌
ui-other-device = 换设备玩
ui-sign-out = 退出登录的设备
ui-privacy = 隐私
ui-forget = 删除我的数据
ui-keys = 键盘：1 到 5 选牌，回车确定，N 没牛，A 帮我配，R 续押。
ui-moderator = 你是房主
ui-tools = 房间管理
ui-settings = 房间设置
ui-grant = 发筹码
ui-unseat = 请人离座
ui-bar = 禁止参加
ui-unbar = 解除禁止
ui-guest-link = 帮人找回座位
ui-new-address = 更换房间链接
ui-season = 赛季
ui-log = 管理记录
ui-reset = 重置牌桌
