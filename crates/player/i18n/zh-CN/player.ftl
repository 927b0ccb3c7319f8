## The player's window

player-title = { $level } – 连连看
menu-levels = 关卡
menu = 菜单
menu-game = 游戏

## Choosing a level

game-name = 连连看
tagline = 最多拐两个弯，连起两张相同的牌。
command-play = 开始游戏
    .tip = 继续手头的一局或闯关。在关卡包里，继续未完的一局，或开始第一个还没通过的关卡。
command-campaign = 闯关
    .tip = 浏览内置关卡。
command-puzzle-book = 谜题集
    .tip = 浏览不限时、靠思考取胜的固定牌局。
command-quick-play = 快速游戏
    .tip = 自选大小、重力和难度，玩一局矩形棋盘。
command-daily = 每日一关
    .tip = 每天一关，人人相同，还可以查看连胜和往日的关卡。
command-records = 纪录
    .tip = 快速游戏每种大小的前十名。
command-my-levels = 我的关卡
    .tip = 浏览编辑器默认保存关卡的文件夹。
command-recent = 最近收到
    .tip = 最近通过文件或分享码收到的关卡、关卡包和挑战。
command-keep = 存入我的关卡
    .tip = 保存这个关卡、关卡包或挑战的副本。
command-make-level = 制作关卡
    .tip = 打开编辑器。
command-back = 返回
    .tip = 回到关卡列表或主页。进行中的游戏会暂停。
command-open-folder = 打开文件夹…
    .tip = 浏览任意文件夹里的关卡。
command-paste-level = 粘贴关卡
    .tip = 打开剪贴板上的关卡、关卡包或挑战（分享码或文本）。
command-edit-level = 编辑本关
    .tip = 在编辑器中打开。内置关卡会先复制到“我的关卡”。
command-full-screen = 全屏
    .tip = 切换全屏和窗口。
command-how-to-play = 玩法说明
    .tip = 规则与按键。
home-continue = 继续：{ $level }
home-next = 下一关：{ $level }
home-stars = 已得 { $stars } 星，共 { $most } 星
home-quick = 大小和重力任你选
home-records = 每种大小的前十名
home-my-levels = 你制作或保存的关卡
home-recent = 别人发给你的
home-paste = 别人发来的分享码
home-open = 也可以直接粘贴分享码
home-settings = 语言、外观与声音
daily-title = 每日一关 { $date }
streak =
    { $days ->
        [0] 还没有连胜
       *[other] 连胜 { $days } 天
    }
month-name = { $month }月
weekday-name =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
streak-ended = 目前没有连胜
streak-longest = 最长 { $days } 天
daily-today = 今天，{ $date }
daily-play = 开始这一关
daily-continue = 继续
daily-practise = 练习
daily-first-counts = 只有第一次尝试算成绩。今天过关即可计入连胜。
daily-late-counts = 第一次尝试可以得星，但补玩往日不计入连胜。
daily-begun = 第一次尝试已经开始，可以接着玩。
daily-lost = 第一次尝试没有过关，之后都算练习。
daily-won-late = 这是补玩过关，不计入连胜。
daily-result = 用时 { $time }，得 { $score } 分
day-begun = 进行中
day-lost = 未过关
day-won = 已过关
practice-title = 练习：{ $level }
practice-note = 这是练习：每日一关只有第一次尝试算成绩。
first-attempt-question = 只有这一次算成绩。从头再来后，这一天记为未过关，之后都算练习。
theme-of-day-warm-up = 热身
theme-of-day-warm-up-about = 用一个轻松的小棋盘开始新的一周。
theme-of-day-walls = 围墙
theme-of-day-walls-about = 连线不能穿墙。这一局无需猜测就能赢。
theme-of-day-gravity = 重力
theme-of-day-gravity-about = 每消一对，牌都会顺着箭头滑动。
theme-of-day-ice = 冰块
theme-of-day-ice-about = 消去相邻的牌，冰冻的牌就会解冻。
theme-of-day-stones = 滚石
theme-of-day-stones-about = 石头挡住连线且不会消失，但会随重力滚动。
theme-of-day-big-board = 大棋盘
theme-of-day-big-board-about = 周末的一局长棋，大多数图案各有六张。
theme-of-day-puzzle = 无猜谜题
theme-of-day-puzzle-about = 随手乱消会输，但总有一两种牌可以全部消完。
month-title = { $year }年{ $month }
month-earlier = 上个月
month-later = 下个月
day-name = { $month }{ $day }日 { $weekday }
records-days = 每日一关已过
records-streak = 最长连胜
records-best-ten = 快速游戏前十名
records-none = { $size } 还没有成绩。
records-rule = 星多者在前，其次比用时。限时、首次玩这副牌且图案不少于 { $kinds } 种的对局才能上榜。
records-play = 玩一局 { $size }
records-kinds = { $kinds } 种图案
ranked = 在你的 { $size } 纪录中排第 { $place }！
unranked-no-countdown = 只有限时对局才能进入前十名。
unranked-retry = 一副牌只有第一次玩才能进入前十名。
unranked-few-kinds = 图案不少于 { $kinds } 种才能进入前十名。
quick-kinds = 图案种数
quick-kinds-usual = 常规种数，难度适中。
quick-kinds-more = 比常规的 { $kinds } 种更难，更容易走入死局。
quick-copies = 每种 { $copies } 张
quick-copies-mixed = 每种 { $fewest } 或 { $most } 张
quick-relaxed = 设置中已开启休闲模式：不倒计时，也不进入前十名。
quick-timed = 限时
quick-reasoning = 推理
quick-no-guessing = 无需猜测
quick-depth = 深度 { $depth }
quick-depth-means = 总能找到不超过 { $depth } 种可以一起消完的牌。
quick-may-guess = 一定有解，但可能要靠运气猜。
quick-needs-no-gravity = 只有无重力的棋盘才能保证无需猜测。
depth-missed-deeper = 这一局比要求的更深。一定有解，但可能需要猜。
depth-missed-shallower = 这一局比要求的简单，深度为 { $depth }，无需猜测。
quick-start = 开始
open-folder-title = 打开关卡文件夹
folder-has-nothing = 这里还没有关卡。可以用编辑器做一个，或把收到的关卡存进来。
nothing-kept = 这里还没有关卡。可以把收到的关卡存进来。
pack-level = 第 { $number } 关
pack-done = 这个关卡包已全部通关。
pack-won = 已通过 { $won } / { $count }
pack-place = { $pack }，第 { $number } / { $count } 关
by-author = 作者：{ $name }
kept = 已存入我的关卡
recent-empty = 还没有收到任何内容。把文件拖到窗口里，或粘贴分享码。
recent-empty-touch = 还没有收到任何内容。打开别人发来的关卡，或粘贴分享码。
recent-level = 关卡
recent-pack = 关卡包，共 { $count } 关
recent-challenge = 挑战
card-record = { $stars } 星，最快 { $time }，最高分 { $score }
card-relaxed = { $stars } 星，不计时过关
card-retuned = { $stars } 星，是在这一关的旧版本上获得的
card-in-progress = 进行中
tile-count = { $count } 张牌
paste-question = 请粘贴分享码、链接或关卡文本。
paste-no-level = 这既不是分享码，也不是关卡文本。
abandon-title = 要放弃进行中的游戏吗？
abandon-quick = 开始新的快速游戏会结束你已开始的那一局。
abandon-changed = 你开始这一局之后，“{ $level }”已被修改。玩新版本会结束原来那一局。
abandon = 开始新的一局
keep-game = 继续原来那一局
start-over-question = 已经走过的步数将会丢失。
start-over = 从头再来
deal-afresh = 重新发牌
elsewhere-title = 这局游戏在另一个窗口里
elsewhere-played-on = 它已在另一个窗口或标签页里继续进行。你可以把它接过来，从最新的一步接着玩。
elsewhere-ended = 它已在另一个窗口或标签页里结束或重新开始。
play-here = 在这里接着玩
remove = 移除
remove-named = 移除“{ $title }”
remove-title = 移除“{ $title }”？
remove-received = 它将从列表中消失，为列表保存的副本也会删除。原文件、“我的关卡”和你的星星都不受影响。
remove-kept = 这会把它从这个浏览器里永久删除。你的星星会保留。
remove-file =
    这会永久删除它的文件。你的星星会保留。

    { $path }
remove-failed = 无法移除
edit-failed = 无法打开编辑器
editor-missing = 无法启动 llk-editor。{ $cause }
chapter-first-steps = 入门
chapter-holes = 空位
chapter-walls = 墙
chapter-falling = 下落
chapter-currents = 暗流
chapter-no-outside = 无路可绕
chapter-masters = 高手
chapter-ice-and-stone = 冰与石
chapter-think-ahead = 三思而行
chapter-whirlwinds = 旋风
chapter-warming-up = 热身
chapter-two-kinds = 同时想两种牌
chapter-three-kinds = 同时想三种牌
chapter-four-kinds = 同时想四种牌
how-to-play =
    点击两张相同的牌。如果能用最多拐两个弯的线连起来，它们就会消除。连线可以穿过空格、绕过棋盘外圈，但不能穿过牌或墙。请在时间用完前清空棋盘。

    3 秒内连续消除可获得连击。
how-to-play-props = 提示会指出安全的一对，炸弹会消除任意一对，洗牌会把剩下的牌重排成有解的局面。
how-to-play-stars = 获胜得一星，不用提示、炸弹和洗牌得一星，够快再得一星。在谜题里，第三颗星的条件是不撤销也不退回；有最少步数时还要达到它。在课程里，不配错就能得到第三颗星。
how-to-play-keys =
    方向键移动光标，回车或空格选牌。
    H 或鼠标右键：提示。O：显示顺序。B：炸弹。S：洗牌。P：暂停。
    Ctrl+Z：撤销。Ctrl+Y：重做。W：退回。Ctrl+R：重新开始。Esc：返回。
    滚轮、+ 和 -：缩放。0：适合窗口。放大后可拖动查看。
how-to-play-touch = 轻点选牌。双指缩放棋盘，放大后可拖动查看。

## Days and chapters with goals

theme-of-day-targets = 寻宝
theme-of-day-targets-about = 在步数用完之前消除四个目标。
theme-of-day-fuses = 引线
theme-of-day-fuses-about = 在引线烧完之前逐一消除它们，并清空棋盘。
chapter-treasure = 寻宝
chapter-fuses = 引线
chapter-other-rules = 别样规则
chapter-fewest-moves = 最少步数
chapter-moving-targets = 移动的目标
