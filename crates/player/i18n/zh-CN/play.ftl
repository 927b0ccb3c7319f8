## Playing

command-new-game = 新游戏
    .tip = 从头再玩；随机发牌的关卡会重新发牌。
command-restart = 重新开始
    .tip = 用同一副牌从头再玩。
command-pause = 暂停
    .tip = 停止计时并遮住牌面，或继续游戏。
command-hint = 提示
    .tip = 指出一对可连的牌；只要还能获胜，它就不会导致死局。
command-show-order = 显示顺序
    .tip = 给提示所说的每一对牌标上序号。
command-bomb = 炸弹
    .tip = 随机消除一对牌，无论是否连通。
command-shuffle = 洗牌
    .tip = 把剩下的牌重排成可以获胜的局面。
command-rewind = 退回到还能获胜的一步
    .tip = 撤回自最后一个可胜局面以来的所有步骤，消耗一次撤销。
score = 得分
combo = 连击 ×{ $count }
seconds-earned = +{ $seconds } 秒
star-no-undo = 不撤销可得一星
star-time-left = 得星还剩 { $time }
time-bonus-now = 时间奖励 +{ $points }
board-zooms = 双指或滚轮可以缩放。
first-rule = 选两张相同的牌，它们要能用最多拐两个弯的线连起来。
board-turned = 棋盘已旋转以适应屏幕，请以箭头方向为准。
board-turned-clockwise = 棋盘已顺时针旋转以适应屏幕。
time-left = 剩余时间
time-low = 时间快到了
time-played = 已用时间
pairs-available = { $count } 对可连
tile-hinted = { $tile }，已提示
tile-stone = 石头
undos-left = 剩 { $count } 次
fact-gravity = 重力：{ $way }
fact-gravity-turns = 旋转重力
fact-gravity-next = 下一步重力：{ $way }
fact-seconds-a-pair = 每对 +{ $seconds } 秒
fact-no-outside = 不能绕外圈
explain-ice = 消除紧挨着冰块的牌，冰就会化开。
explain-stones = 石头会挡住连线，不能消除；有重力时，它会像牌一样滑动。
explain-gaps = 牌会滑进空槽，遇到挡板就停下。
explain-turning = 每消除一对，重力就顺时针转一次：色带指出下一步的方向。
explain-holes = 空位上没有东西，连线可以穿过。留意其中的近路。
explain-walls = 墙不会消失，连线也不能穿过墙。想办法绕过去。
explain-gravity = 每消除一对，牌就沿箭头的方向滑动。空位和墙会挡住它们。
explain-depth = 无需猜测的牌局只靠推理就能获胜，但随手配对可能走进死局。把一种牌（或几种牌一起）全部消完总是安全的，所以消第一对之前，先确认剩下的也能连上。
explain-no-outside = 有围栏时，连线不能绕到棋盘外面。先从空位旁边和相邻的牌入手。
rule-holes = 空位
rule-walls = 墙
rule-gravity = 重力
rule-depth = 无需猜测
rule-no-outside = 不能绕外圈
rule-ice = 冰块
rule-stones = 石头
rule-gaps = 空槽
rule-turning = 旋转重力
new-rule = 新规则：{ $rule }
got-it = 知道了
dealing = 正在发牌…
miss-other-kind = 这两张牌不一样。
miss-frozen = 这张牌被冻住了。消除紧挨着它的牌就能解冻。
miss-stone = 石头不能消除，过关也不需要消除它。
hint-unproved = 这一对可以连，但尚未证明消除后还能获胜。
hint-lost = 这一对可以连，但不用道具已经无法获胜。
hint-last-pair = 放心消：这种牌只剩这一对了。
hint-whole-kind = 放心消：这种牌的 { $tiles } 张现在可以全部消完。
hint-group = 放心消：从这一对开始，有 { $kinds } 种牌可以一起消完。
order-shown = 按序号依次消除，这些种类的牌就全部消完了。
rewind-short = 退回
rewind-winnable = 现在仍然可以获胜，不必退回。
rewind-unknown = 还不知道现在能否获胜，所以没有可退回的一步。
rewind-no-move = 不用道具无法获胜，但没能证明是哪一步走错了。
rewound = 已退回 { $moves } 步。{ $harm }
harm-traps = 消除打叉的这一对，带锁的 { $tiles } 张牌就会被困住。
harm-jams = 消除打叉的这一对，带“!”的 { $tiles } 张牌就无法全部消除。
harm-partners = 消除打叉的这一对就会无解：这两张牌都要另找搭档。
harm-unexplained = 消除打叉的这一对就会无解。
tile-in-order = { $tile }，第 { $number } 对
tile-fatal = { $tile }，导致无解
tile-trapped = { $tile }，被困住
tile-jammed = { $tile }，属于无法全部消除的一组
none-left =
    { $prop ->
        [Hint] 提示用完了。
        [Bomb] 炸弹用完了。
        [Shuffle] 洗牌次数用完了。
       *[Undo] 撤销次数用完了。
    }
cannot-help =
    { $prop ->
        [Hint] 没有可连的牌，无法提示。
        [Bomb] 炸弹不能消除冻住的牌，而现在没有两张都已解冻的同种牌。
        [Shuffle] 没有找到其他能获胜的排法，未消耗洗牌次数。
       *[Undo] 没有可撤销的步骤。
    }
shuffle-out-of-time = 没能及时找到可以获胜的排法，未消耗洗牌次数。
undo-bonus-spent = 撤销会收回奖励时间，时间就用完了。
lost = 不用道具已经无法获胜。
lost-ago = { $moves } 步之前就已无解。
paused = 已暂停
resume = 继续
stuck = 没有可消除的牌
time-up = 时间到
keep-playing = 继续玩
keep-playing-earns = 可以不计时玩完。过关仍然算数，但没有速度星，也不计最快用时和最高分。
relaxed = 休闲
won-relaxed = 不计时过关
won = 全部消除！
won-in = 用时 { $time }
retry = 再玩一次
invalid-title = 关卡尚未制作完成
invalid-text = 它还不能玩。可以在编辑器里修改。
unsolvable-title = 这一关无解
unsolvable-text = 无论怎么走都清不完。
props-may-help = 用炸弹和洗牌也许还有机会。
bombs-may-help = 用炸弹也许还有机会。
shuffles-may-help = 用洗牌也许还有机会。
unproved-title = 这一关可能无解
unproved-text = 短暂搜索后，既没找到解法，也没能证明无解。
no-deal-title = 没有找到能通关的发牌
no-deal-text = 短暂的搜索既没有找到，也没能证明不存在。可能是墙、石头、冰或固定的牌造成的。你可以玩随机洗出的一局，但它可能无法通关。
search-longer = 再多找一会儿
try-with-props = 用道具试试
try-anyway = 仍然开始
next-level = 下一关
watch-solution = 观看解法
stars = { $stars } 星（满分 3 星）
stars-how = 获胜得一星，不用提示、炸弹和洗牌得一星，在 { $time } 内获胜再得一星。
stars-how-puzzle = 解开得一星，不用提示得一星，不撤销也不退回再得一星。用时不影响星数。
score-pairs = 消除
score-time = 时间奖励
score-props = 未用道具
score-total = 得分 { $score }
score-best = 你的最高分是 { $score }。
score-record = 这是你在本关的最高分！
command-challenge = 挑战好友
    .tip = 复制一个分享码，内含这副牌和你刚赢下的这一局。
command-give-up = 认输
    .tip = 结束这次挑战，比较双方的成绩。
command-watch-rival = 观看对方的对局
    .tip = 看看对手是怎样消完的。
challenge-back = 回敬挑战
challenge-explain = 好友会拿到同一副牌，来挑战你的成绩。把这条消息粘贴到任何聊天里即可。
challenge-line = 我用 { $time } 通关了“{ $level }”，得了 { $score } 分。你能超过我吗？把这条消息粘贴到连连看里：
challenge-name = 你的名字（可不填）
challenge-copy = 复制消息
challenge-page = 存为网页…
challenge-copied = 挑战已复制到剪贴板，请粘贴到聊天里。
challenge-failed = 这一局无法用分享码重现，所以不能发送。
challenge-from = { $name }向你发起挑战
challenge-same-deal = 同样的 { $count } 张牌，同样的摆法。
challenge-time = 要超过的用时：{ $time }
challenge-score = 要超过的得分：{ $score }
challenge-lacks-faces = 分享码装不下这一关自带的图片或文字。想看到它们，请先打开一次关卡文件，再重新打开这个挑战。
challenge-accept = 开始
gave-up = 你认输了
rival-unnamed = 好友
rival-tiles-left = { $name }：还剩 { $count } 张
rival-finished = { $name }已用 { $time } 完成
rival-watched = { $name } · { $time } / { $whole } · 最终得分 { $score }
versus-won = 挑战成功！
versus-lost = { $name }仍然领先。
versus-tie = 不分胜负！
versus-faster = 你更快，但得分较低。
versus-scored-more = 你得分更高，但慢了一些。
versus-you = 你
versus-time = 用时
versus-stars = 星数
versus-props = 所用道具

## Marks and goals

rule-targets = 目标
explain-targets = 消除所有带金星的牌就算获胜，其他牌可以留下。
rule-move-limit = 步数限制
explain-move-limit = 步数有限。炸弹算一步，洗牌不算。
rule-fuses = 引线
explain-fuses = 每消除一对，引线就减一。要在它变成 0 之前消除这张牌。
rule-face-down = 盖牌
explain-face-down = 盖着的牌只有选中时才显示图案。翻看没有任何代价。
rule-three-turns = 三个转角
explain-three-turns = 本关的连线最多可以转三次弯。
rule-one-turn = 一个转角
explain-one-turn = 本关的连线最多只能转一次弯。
rule-no-turns = 只走直线
explain-no-turns = 本关的连线不能转弯，两张牌必须在同一行或同一列。
moves-left = 剩余 { $count } 步
moves-and-par = 已走 { $count } 步，最少 { $par } 步
fact-par = 最少 { $par } 步
fact-one-way = 只有一种解法
fact-one-way-to-par = 最少步数的解法只有一种
star-par = 不撤销且用最少步数可得一星
star-no-wrong-pair = 不配错可得一星
stars-how-par = 解开得一星，不用提示得一星，不撤销、不退回且用最少步数再得一星。
stars-how-lesson = 获胜得一星，不用提示、炸弹和洗牌得一星，不配错再得一星。
won-targets = 目标全部消除！
lost-to-fuse = 引线烧完了
lost-to-limit = 步数用完了
bomb-unproved = 尚未证明这次炸弹之后仍能达成目标。
bomb-lost = 无论炸哪一对，都无法再达成目标。
tile-unseen = 牌
rival-targets-left = { $name }：剩余 { $count } 个目标
miss-no-link =
    { $turns ->
        [0] 两张牌相同，但没有直线能连接它们。
        [1] 两张牌相同，但没有最多转一次弯的线能连接它们。
        [3] 两张牌相同，但没有最多转三次弯的线能连接它们。
       *[other] 两张牌相同，但没有最多转两次弯的线能连接它们。
    }
miss-no-link-inside =
    { $turns ->
        [0] 两张牌相同，但在边界内没有直线能连接它们。
        [1] 两张牌相同，但在边界内没有最多转一次弯的线能连接它们。
        [3] 两张牌相同，但在边界内没有最多转三次弯的线能连接它们。
       *[other] 两张牌相同，但在边界内没有最多转两次弯的线能连接它们。
    }
