## The editor's window

editor-title = { $file } – 连连看编辑器
menu-edit = 编辑
menu-tools = 工具
menu-puzzle = 谜题
menu-pack = 关卡包
canvas = 画布
canvas-empty = 在这里按住左键拖动来画牌，按住右键拖动来擦除。
status-frozen = 冰冻 { $count }
status-stones = 石头 { $count }
status-gaps = 空槽 { $count }
mirror-and-fill = 镜像与形状填充
paint-with = 画笔：{ $cell }
kinds-search = 查找图案
    .tip = 按名称、牌面文字或编号查找。
kinds-none = 没有这样的图案
kinds-InUse = 本关已用
kinds-Faces = 自定牌面
kinds-Animals = 动物
kinds-Food = 食物
kinds-Badges = 号牌
kind-name = 图案 { $kind }：{ $name }
kind-count =
    { $odd ->
        [1] { $name } × { $count }，奇数
       *[0] { $name } × { $count }
    }
play-test-title = 试玩：{ $level }
keys-mouse = 左键拖动绘制，右键拖动擦除。Alt+单击吸取格子。滚轮以指针为中心缩放；空格+拖动或中键平移。

## Commands

command-new = 新建
    .tip = 从心形等形状、一个名字或图片的轮廓开始。
command-save = 保存
    .tip = 把关卡保存为文件。
command-save-as = 另存为…
    .tip = 用另一个名字保存关卡。
command-cut = 剪切
    .tip = 把选区复制为网格文本，原处留下空位。
command-copy = 复制
    .tip = 把选区或整个网格复制为文本。
command-paste = 粘贴
    .tip = 在指针处粘贴网格文本，或打开分享码。在关卡包里，粘贴关卡的分享码会添加这一关。
command-delete = 删除
    .tip = 把选区变成空位。
command-select-all = 全选
    .tip = 选中整个网格。
command-deselect = 取消选择
    .tip = 取消选区，或放弃正在进行的拖动。
command-flip-left-right = 左右翻转
    .tip = 左右翻转选区或整个网格。
command-flip-top-bottom = 上下翻转
    .tip = 上下翻转选区或整个网格。
command-rotate-right = 向右旋转
    .tip = 把选区或整个网格顺时针旋转 90 度。
command-rotate-left = 向左旋转
    .tip = 把选区或整个网格逆时针旋转 90 度。
command-brush = 画笔
    .tip = 拖动绘制，右键拖动擦除。
command-eraser = 橡皮
    .tip = 拖动以挖出空位。
command-fill = 填充
    .tip = 填满一片相同的格子。
command-line = 直线
    .tip = 拖出一条直线。
command-rectangle = 矩形
    .tip = 拖出实心或空心的矩形。
command-ellipse = 椭圆
    .tip = 拖出实心或空心的椭圆。
command-picker = 吸管
    .tip = 点击格子，用它来绘制。任何工具下都可以用 Alt+单击。
command-pair = 成对画笔
    .tip = 点两个格子放下一对牌；镜像时点一个即可。
command-swap = 交换
    .tip = 把一张牌拖到另一张上来交换位置。
command-select = 选择
    .tip = 拖动选出矩形；在选区内拖动可以移动它。
command-filled = 实心形状
    .tip = 矩形和椭圆画成实心还是空心。
command-paint-dealt = 随机牌
    .tip = 每一局都换一个图案的牌。图案总会安排得让关卡有解。
    .short = 随机牌
command-paint-hole = 空位
    .tip = 没有牌的位置。连线可以穿过，而且它一直空着。
    .short = 空位
command-paint-wall = 墙
    .tip = 墙不会消失。连线和滑动的牌都过不去。
    .short = 墙
command-paint-ice = 冰
    .tip = 冻住的牌要等旁边的牌消除后才能配对。在牌上拖动把它冻住，右键拖动去掉冰。
    .short = 冰
command-paint-gap = 可落入的空槽
    .tip = 会被重力填上的空处。牌会滑进空槽，但不会滑进空位。
    .short = 空槽
command-paint-stone = 石头
    .tip = 石头挡住连线，也不能消除。有重力时它像牌一样滑动。
    .short = 石头
command-mirror-left-right = 左右镜像
    .tip = 在竖轴两侧同时绘制。
command-mirror-top-bottom = 上下镜像
    .tip = 在横轴两侧同时绘制。
command-mirror-both = 四向镜像
    .tip = 在四个象限同时绘制。
command-mirror-half-turn = 中心对称
    .tip = 同时在中心的另一侧绘制。
command-resize = 调整大小…
    .tip = 更改行数和列数。
command-crop = 裁剪到内容
    .tip = 去掉关卡四周的空行和空列。
command-insert-row = 插入行
    .tip = 在选区或指针上方加一行，否则加在最下面。
command-insert-column = 插入列
    .tip = 在选区或指针左侧加一列，否则加在最右边。
command-delete-row = 删除行
    .tip = 删除选中的行、指针所在的行，否则删除最后一行。
command-delete-column = 删除列
    .tip = 删除选中的列、指针所在的列，否则删除最后一列。
command-shift-up = 上移
    .tip = 把选区或全部内容上移一格。
command-shift-down = 下移
    .tip = 把选区或全部内容下移一格。
command-shift-left = 左移
    .tip = 把选区或全部内容左移一格。
command-shift-right = 右移
    .tip = 把选区或全部内容右移一格。
command-play-test = 试玩
    .tip = 就地试玩本关，按 Esc 返回。
command-keys = 快捷键
    .tip = 列出所有快捷键。

## The level's fields

field-title = 标题
    .tip = 显示给玩家。
field-author = 作者
    .tip = 关卡的制作者。
field-description = 说明
    .tip = 游戏时显示在棋盘下方。
field-win-message = 通关寄语
    .tip = 通关时显示。
win-message-hint = 通关时显示，例如“生日快乐！”
field-outside = 棋盘边缘
    .tip = 连线能否从棋盘外面绕过去。不能绕时棋盘会有围栏，也更难。
field-bonus = 奖励时间
    .tip = 每消除一对增加的秒数。
field-hints = 提示
    .tip = 提示会指出一对可以放心消除的牌。限制为 0 表示不许使用。
field-bombs = 炸弹
    .tip = 炸弹可以消除一对连不上的牌。限制为 0 表示不许使用。
field-shuffles = 洗牌
    .tip = 洗牌会把牌重新排成有解的样子。限制为 0 表示不许使用。
field-undos = 撤销
    .tip = 撤销可以退回一步。限制为 0 表示不许使用。
props-limited = 玩家可用：{ $limits }
props-unlimited = 玩家可以不限次数地使用提示、炸弹和洗牌。
props-separator = ，
props-count =
    { $prop ->
        [Hint] 提示
        [Bomb] 炸弹
        [Shuffle] 洗牌
       *[Undo] 撤销
    } { $count }
field-copies = 每种图案的张数
    .tip = 几张随机牌用同一个图案。张数越多越简单。
field-kinds = 图案种数
    .tip = 随机牌一共用几种图案。种数越少越简单。不指定时，由每种图案的张数决定。
kinds-set = 正好
kinds-toggle = 指定图案种数
field-turns = 重力旋转
    .tip = 每消除一对，重力顺时针转 90 度：下、左、上、右。
turns-each-pair = 每消除一对
outside-allowed = 连线可以绕过
limit = 限制
limit-toggle = 限制：{ $field }
unit-seconds = 秒

## The verdict

verdict-checking = 检查中…
verdict-solvable = 有解
verdict-unsolvable = 无解
verdict-unknown = 未知

## Dialogs and remarks

save-title = 保存关卡
save-failed = 关卡没有保存
work-kept = 你的作品还在。可以用“另存为…”存到别处。
unsaved-title = 要保存更改吗？
unsaved-question = “{ $name }”有尚未保存的更改。即使已经分享过，也要保存才能在以后继续编辑。
unsaved-save = 保存更改
unsaved-discard = 放弃
paste-failed = 无法粘贴剪贴板的内容
nothing-to-crop = 网格是空的，没有可裁剪的内容。
grid-grew = 为了放得下，网格已扩大到 { $rows } × { $cols }。
gravity-followed = 重力已随网格改为：{ $way }。
spliced =
    { $command ->
        [InsertRow] 已插入第 { $row } 行。
        [InsertColumn] 已插入第 { $col } 列。
        [DeleteRow] 已从第 { $row } 行删除。
       *[DeleteColumn] 已从第 { $col } 列删除。
    }
size-limit = 网格的行数和列数须在 1 到 60 之间。
resize-title = 调整网格大小
resize = 调整
rows = 行数
columns = 列数
anchor = 关卡固定在
anchor-name =
    { $place ->
        [0] 左上
        [1] 上方
        [2] 右上
        [3] 左侧
       *[4] 中央
        [5] 右侧
        [6] 左下
        [7] 下方
        [8] 右下
    }
resize-loses = 将被裁掉的格子：{ $count }
export-title = 导出图片
export-failed = 图片没有保存
recent-files = 最近打开
tab-level = 关卡
folder-empty = 这个文件夹里没有关卡。
unreadable = 无法读取
dealing-heading = 安排图案
save-anyway = 仍然保存
changed-title = 文件已被改动
changed-question = 另一个程序改动了“{ $name }”，而你还有未保存的编辑。重新载入可以撤销。
overwrite-question = 文件打开后被另一个程序改动过。保存会覆盖那些改动。
keep-mine = 保留我的编辑
reload = 重新载入
reloaded = 文件被另一个程序改动，已重新载入。
changed-unreadable = 磁盘上的文件已被改动，但没有重新载入。{ $cause }
recover-title = 要恢复未保存的作品吗？
recover-question = 编辑器停止运行时，“{ $name }”还有未保存的更改。在你保存之前，不会改动任何关卡文件。选“取消”则留到下次再问。
recover-several = 编辑器有 { $count } 次在更改未保存时停止。请选择一个。保存之前不会改动任何关卡文件，其余副本都会保留。
recover-later = 还有以前未保存的内容：见“文件 > 恢复未保存的内容”。
nothing-to-recover = 没有可恢复的未保存内容。
command-recover = 恢复未保存的内容…
    .tip = 列出因崩溃而留下的未保存关卡。
recover = 恢复

## 关卡包

command-new-pack = 新建关卡包
    .tip = 把多个关卡存成一个文件，一起发送。
command-make-pack = 转为关卡包
    .tip = 用这一关开始一个关卡包。这一关原来的文件保持不变。
command-pack-folder = 打包文件夹…
    .tip = 把文件夹里的关卡按文件名顺序做成关卡包。
command-pack-details = 关卡包信息…
    .tip = 修改关卡包的标题、作者和说明。
command-add-level = 添加新关卡…
    .tip = 用模板、随机形状、文字或图片，在这一关之后添加一关。
command-add-file = 从文件添加…
    .tip = 添加一个关卡，或另一个关卡包里的全部关卡。要添加多个文件，请把它们拖进窗口。
command-duplicate-level = 创建关卡副本
    .tip = 在这一关之后添加它的副本。
command-rename-level = 重命名关卡…
    .tip = 修改这一关的标题。
command-delete-level = 删除关卡
    .tip = 把这一关移出关卡包。
command-previous-level = 上一关
    .tip = 显示前一个关卡。
command-next-level = 下一关
    .tip = 显示后一个关卡。
command-move-earlier = 前移
    .tip = 把这一关向前移一位。也可以直接拖动。
command-move-later = 后移
    .tip = 把这一关向后移一位。也可以直接拖动。
command-copy-pack-code = 复制关卡包分享码
    .tip = 把整个关卡包复制成一行文字，在游戏或编辑器里按 Ctrl+V 即可打开。
command-save-level = 单独保存这一关…
    .tip = 把这一关的副本存成单独的文件。
pack-untitled = 未命名关卡包
pack-of = 关卡包，共 { $count } 关
pack-add = 添加关卡
pack-unplayable = 有 { $count } 关无法游玩。点击查看下一个。
pack-full = 一个关卡包最多有 { $limit } 关。
pack-failed = 未能生成关卡包
pack-folder-title = 选择存放关卡的文件夹
pack-code-copied = 关卡包的分享码已复制到剪贴板。
code-long-title = 分享码太长，多数聊天软件发不出去
code-long = 分享码已复制到剪贴板，但它有 { $count } 个字符，而多数聊天软件最多只能发 { $limit } 个。可以改发文件或网页。
code-failed = 未能复制分享码
add-title = 添加到关卡包
add-failed = 未能添加
levels-added = 已添加 { $count } 关。
level-deleted = 已删除第 { $number } 关。撤销即可找回。
files-left-out = 有 { $count } 个文件未能加入
rename-title = 重命名关卡
rename = 重命名
cover-title = 关卡包信息
save-pack-title = 保存关卡包
save-pack-failed = 关卡包未能保存
save-over-pack = 这个文件就是关卡包本身。请给这一关另选一个文件名。
broken-title = 无法读取这一关
broken-advice = 保存关卡包时，它的文字会原样保留。请用文本编辑器修正，或删除这一关。“编辑 > 复制”可以复制这段文字。
curve = 难度曲线：共 { $count } 关，已评估 { $rated } 关
curve-finding = 找对难度
curve-dead-ends = 死局风险
curve-tip = 各关的难度，按顺序排列。越高越难：找一对更费时，或随机走法更容易陷入死局。

## A new level

new-title = 新建关卡
new-template = 模板
new-random = 随机形状
new-text = 文字
new-picture = 图片
new-summary = { $rows } × { $cols } · 牌 { $tiles }
create = 创建
import-title = 导入预览
import-accept = 导入
legend-title = 图例：每个符号代表什么
legend-empty = （空）
legend-hole = 空位
legend-wall = 墙
legend-dealt = 随机
legend-fixed = 固定
legend-more = 更多…
another-shape = 换一个形状
type-some-text = 一个字或一个词
choose-picture = 选择图片…
command-stamp-text = 印上文字…
    .tip = 用当前的颜料在关卡里写字。
stamp-title = 印上文字
stamp-accept = 印上
stamp-help = 按回车换行。文字使用当前的颜料，印上后可以拖到合适的位置。
command-faces = 照片和词语…
    .tip = 把自己的照片、词语或表情放到牌上。
faces-title = 照片和词语
faces-summary =
    { $faces ->
        [0] 照片或词语…
       *[other] { $faces } 种牌面…
    }
faces-add-pictures = 添加图片…
faces-add-folder = 添加文件夹…
faces-choose-pictures = 选择图片
faces-choose-folder = 选择图片文件夹
faces-word = 词语或表情
faces-partner = 配对的词（可不填）
faces-add = 添加
faces-empty = 把照片拖到这里，在上方输入词语，或从表格里粘贴两列。
faces-click-to-edit = 点击牌面可以修改或移除。
faces-text = 第 { $number } 个牌面的文字
faces-another = 添加配对的词
faces-remove = 移除
faces-done = 完成
faces-reading = 正在读取图片：{ $done } / { $total }
faces-stop = 停止
faces-left-out = 未添加 { $name }：{ $cause }
faces-repeat = 关卡里已经有了。
faces-no-kind-left = 一个关卡最多有 { $limit } 种图案，这一项及之后的都放不下。
faces-no-pictures = 这个文件夹里没有图片。
faces-too-many-pictures = 共有 { $count } 张图片，而一个关卡最多放 { $limit } 张。请少选一些。
faces-all-shown = { $faces } 种牌面，都在棋盘上。
faces-short-of-room = { $faces } 种牌面，棋盘只放得下 { $room } 种。
faces-room-to-spare = { $faces } 种牌面，棋盘放得下 { $room } 种，其余用默认图案。
remedy-OnePairEach = 每种只发一对
    .tip = 把每种张数设为 2，每一对正好是一个词和它的配对。
remedy-DealOnlyFaces = 只发这些牌面
    .tip = 把图案种数设为牌面的种数，让它们平分棋盘。
remedy-DressPlaced = 放到固定的牌上
    .tip = 每种固定图案换成其中一种牌面。
remedy-MakeBoard = 生成合适的棋盘
    .tip = 把布局换成大小正好的一块。
picture-use-title = 使用这张图片
picture-use-question = 可以把它作为牌面放到牌上，也可以用它的轮廓作为新关卡的形状。
picture-as-face = 放到牌上
picture-as-shape = 描出轮廓
threshold = 收窄
template-Blank = 空白
template-Rectangle = 矩形
template-Frame = 方框
template-Oval = 椭圆
template-Ring = 圆环
template-Heart = 心形
template-Diamond = 菱形
template-Cross = 十字
template-Pyramid = 金字塔
template-Hourglass = 沙漏

## The puzzle

command-deal = 现在定下图案
    .tip = 给每张随机牌定下图案，让所有人玩同一个棋盘。作用于选区，没有选区时作用于整关。
command-redeal = 换一批图案
    .tip = 给每张牌换一个图案，并保证有解。作用于选区，没有选区时作用于整关。
command-undeal = 变回随机牌
    .tip = 去掉牌上的图案，让每一局都不一样。作用于选区，没有选区时作用于整关。
command-fix = 修复
    .tip = 给出几次让关卡有解的交换。
command-keep-searching = 继续搜索
    .tip = 不限时间地搜索，或停止搜索。
command-watch = 观看
    .tip = 在画布上演示解法或最佳尝试。
command-export-page = 导出为网页…
    .tip = 保存为一个文件，用浏览器就能玩这个关卡或关卡包。
command-export = 导出 PNG…
    .tip = 保存关卡的图片。
command-folder = 文件夹列表
    .tip = 显示同一文件夹里的关卡。
command-palette = 左侧面板
    .tip = 显示或隐藏工具和图块。
command-inspector = 右侧面板
    .tip = 显示或隐藏结论和规则。
more-problems = ……还有 { $count } 个问题。
even-out = 凑成偶数
evened-out = 为了让牌两两配对，改动了 { $count } 格。
even-out-locked = 有一种张数为奇数的牌被锁定了。请解锁，或再画一张与它配对。
even-out-tip = 改动或去掉尽量少的牌，让所有牌都能配对。
why-blockers =
    { $count ->
        [1] 即使没有其他牌挡路，标出的这张牌也无法消除。
       *[other] 标出的 { $count } 张牌互相阻挡。无论怎样配对，即使没有其他牌挡路，它们也无法全部消除。
    }
why-walled-off = 墙或石头隔开了标出的 { $count } 张牌，它们无法全部配对。
why-attempt = 每一种走法都会卡住。找到的最佳尝试会剩下标出的 { $count } 张牌。
why-unknown = 短暂搜索后，既没找到解法，也没能证明无解。
searching-for = 已搜索 { $seconds } 秒…
stop-searching = 停止搜索
fix-proposal = 交换 { $count } 次即可有解。画布上是交换后的样子。
fix-apply = 应用
fix-failed = 无法修复这一关
deal-failed = 无法为这一关发牌
nothing-found = 在限定时间内没有找到结果。
rating-under-way = 正在评估难度…
rating-too-slow = 没能在限定时间内评估难度。
rating-summary =
    { $finding ->
        [Easy] 对子很好找，
        [Hard] 对子很难找，
       *[Normal] 对子要找一会儿，
    }{ $traps ->
        [Easy] 很少走进死局。
        [Hard] 随手乱走几乎必成死局。
       *[Normal] 随手乱走常成死局。
    }
rating-sample = 基于 { $deals } 副牌的 { $games } 局
rating-plot = 整局中可走的步数
rating-moves = 曲线表示可选的走法有多少。开局有 { $opening } 种，第 { $after } 步之后最难找到对子。
rating-time = 建议时间：{ $seconds } 秒
rating-use = 采用
rating-details = 详情
rating-finding = 找对子：每对约 { $seconds } 秒
rating-dead-ends = 死局：随机乱走的胜率为 { $percent }%
rating-spread = 各副牌从 { $least }% 到 { $most }% 不等
reasoning-depth = 推理：一次考虑 { $depth } 种牌
reasoning-range = 推理：一次考虑 { $least } 到 { $most } 种牌，因发牌而异
reasoning-deeper = 推理：一次要考虑 4 种以上的牌，玩家只能猜
reasoning-some-deeper = 推理：{ $deals } 副牌中有 { $count } 副要靠猜
reasoning-unknown = 未能及时算出需要多少思考。
clock-out-of-reach = 时间限制太短，来不及完成。
play-test-took = 试玩用了 { $seconds } 秒
play-test-allow = 限时 { $seconds } 秒

## Depth, ways and openings

field-depth = 无需猜测
    .tip = 生成只靠思考就能过关的棋盘。请选择玩家最多要同时考虑几种图案，越多越难。
depth-choice =
    { $depth ->
        [0] 关
       *[other] 同时考虑 { $depth } 种
    }
depth-slides = 有重力时不可用
depth-exactly = 同时考虑 { $depth } 种图案
depth-beyond = 同时考虑 4 种以上图案
depth-unknown = 思考量未知
ways =
    { $count ->
        [1] 唯一解法
       *[other] { $count } 种解法
    }
ways-beyond = 解法超过 { $count } 种
ways-unknown = 解法数未知
ways-and-depth-tip = 一种解法是全部牌的一种能获胜的配对方式，不计先后。后一个数字是不靠猜测过关时，玩家要同时考虑几种图案。
openings = 开局 { $all } 种走法中有 { $losing } 种必败
openings-safe = 第一步怎么走都不会输
openings-unsure = 开局 { $all } 种走法：{ $losing } 种必败，{ $unknown } 种未知
random-play-wins = 随机乱走的胜率为 { $percent }%
shortfall-easy = 比要求的简单：随机乱走的胜率为 { $percent }%。可以加厚形状、每种图案用 4 张，或不让连线绕过边缘。
shortfall-hard = 比要求的难：随机乱走的胜率为 { $percent }%。可以减少牌的种类、墙或固定牌。
shortfall-shallow = 只需同时考虑 { $depth } 种图案。可以加厚形状，并且每种图案用 4 张。
shortfall-deep = 需要的思考超过了“无需猜测”的设置。可以放宽它，或多用随机牌。
finished-easy = 比所设难度简单：随机乱走的胜率为 { $percent }%。可以试试“加大难度”。
finished-hard = 比所设难度更难：随机乱走的胜率为 { $percent }%。可以试试“生成”。
finished-shallow = 需要的思考少于“无需猜测”的设置。可以试试“加大难度”。
finished-deep = 需要的思考超过了“无需猜测”的设置。可以试试“生成”。

## The move map

command-move-map = 走法图
    .tip = 标出每一步是胜是败，并可试走而不改动关卡。
map-position =
    { $count ->
        [0] 点击两张牌试走一步。
       *[other] 走了 { $count } 步之后：
    }
map-count =
    { $fate ->
        [Winning] 可胜的走法：{ $count }
        [Losing] 必败的走法：{ $count }
       *[Unknown] 未知：{ $count }
    }
map-help = 点击两张牌试走，右键退回一步。关卡不会改动。
map-lost = 已成死局。{ $why }
why-no-moves = 已经无牌可消。
why-partners =
    { $marked ->
        [0] 第 { $number } 步消去的两张牌，本应与其他同种牌配对。
       *[other] 第 { $number } 步消去的两张牌，本应与标出的同种牌配对。
    }
why-unexplained = 从这里起每一种走法都会卡住，但没有找到可以归因的少数几张牌。
map-back = 退回一步
map-close = 返回编辑

## Making puzzles

command-harden = 加大难度
    .tip = 给出几次交换，使陷阱更多、解法更少。再按一次即应用。
harder-proposal = 按画布所示交换 { $count } 次之后：
harder-failed = 没有找到更难的排列。可以再试一次、放宽“无需猜测”，或解锁一些牌。
command-lock = 锁定或解锁
    .tip = 让选中的牌或指针下的牌不受加大难度、修复、凑成偶数、生成和重新发牌的影响。
nothing-to-lock = 请选中固定牌，或指向一张再按 K。
fix-locked = 没有找到不移动锁定的牌的修复办法。请解锁一些。
command-generate = 生成…
    .tip = 在当前布局上生成几道谜题，从中挑选一道。
generate-title = 挑选一道谜题
generate-candidate = 谜题 { $number }
generate-use = 用这一道
generate-more = 换一批

## Sharing and results

command-share = 分享…
    .tip = 把它发送给别人：用手机加入，或作为网页、分享码、文件。
share-title = 分享
share-room = 房间
    .tip = 适合在你身边的人，任何手机都行。他们扫码加入，成绩会自动传回来。
share-link = 链接
    .tip = 适合不在身边的朋友，iPhone 也行。需要先把游戏网页放到你自己的网站上。
share-page = 网页
    .tip = 一个文件，有电脑的人都能玩。iPhone 不能玩。
share-code = 分享码
    .tip = 一行文字，可以发到聊天里，适合已经有这个游戏的人。
share-file = 文件
    .tip = 适合已经有这个游戏，或者要接着编辑的人。
share-picture = 图片
    .tip = 用来展示关卡，不能玩。
tab-results = 实际表现
played-by-nobody = 还没有人发来这一关当前版本的成绩。
played-won = { $count } 人中 { $won } 人过关（{ $percent }%）
played-first-try = { $first } 人一次过关，共尝试 { $attempts } 次。
played-times = { $count } 人过关用时 { $fastest } 到 { $slowest }，中位数 { $median }。
played-suggested = 建议 { $time }
played-limit = 时限 { $time }
played-no-losing-move = 没有找到让牌局无法获胜的走法。
played-losing-moves = 有 { $count } 种走法让牌局无法获胜。棋盘上标出了最常见的 { $marked } 种及其次数。
played-on-other-deals = 每个人的牌面不同，所以标记只表示那些牌所在的位置。

## Marks and goals

command-paint-target = 目标
    .tip = 目标全部消除就算过关。拖过的牌会成为目标，右键拖动可去掉星标。
    .short = 目标
command-paint-fuse = 引线
    .tip = 走完这么多步后，带引线的牌还在就算输。拖过的牌会带上引线，右键拖动可去掉。
    .short = 引线
command-paint-face-down = 盖牌
    .tip = 玩家只有选中它时才能看到图案。拖过的牌会被盖上，右键拖动可翻回正面。
    .short = 盖牌
fuse-length = 引线长度
    .tip = 走完这么多步时，这张牌必须已被消除。
field-style = 类型
    .tip = “经典”要和时间赛跑。“谜题”没有计时、炸弹和洗牌。“课程”也没有，而且会先展示词语，并记录配错的次数。
style-Classic = 经典
style-Puzzle = 谜题
style-Lesson = 课程
field-link-turns = 连线
    .tip = 两张牌之间的连线最多可以转几次弯。
field-moves = 步数限制
    .tip = 在这么多步之内没有获胜就算输。有目标时，“生成”会力求恰好需要这么多步。
look = 外观
field-backdrop = 背景
    .tip = 棋盘后面的背景。
field-tile-set = 牌面套装
    .tip = 随机牌所用的图案。
look-of-player = 由玩家决定
par = 最少 { $moves } 步 · { $ways }
par-ways = { $count } 种解法
par-ways-beyond = 超过 { $count } 种解法
par-ways-unknown = 解法数未知
par-unknown = 未能及时算出最少步数
par-tip = 最少步数是消除全部目标所需的最少步数。用这么少的步数做到的一组配对算一种解法，不计先后顺序。
par-as-limit = 只允许 { $count } 步
why-limit = 清空棋盘需要的步数多于 { $limit } 步。请标出目标，或放宽步数。
why-fuses = 没有一种走法能及时消除标出的 { $count } 张引线牌并清空棋盘。
why-out-of-moves = 步数用完了。
more-moves-limit = 允许 { $limit } 步
more-moves-both = 允许 { $limit } 步并加长引线
more-moves-tip = 这样不必移动任何牌就能让本关有解。
map-won = 已经获胜。
reasoning-slides = 有重力、目标、引线或步数限制时，不计算思考量。
shortfall-slides = 有重力、目标、引线或步数限制时，“无需猜测”不起作用。
fix-impossible = 这些格子上的牌无论怎样排列都无法获胜。请移动墙、石头或牌，去掉一些冰，或放宽步数。
deal-impossible = 在现有的墙、石头、标记、固定牌和规则下，无论怎样发牌都无法获胜。
generate-caption = 它们遵循“难度”和“无需猜测”两项设置。两者都未设置时，谜题较难、解法较少，并且只靠思考就能过关。
generate-caption-par = 玩家要在 { $count } 步之内一路消到带星的牌，并把它配对。先挑一道，之后还可以修改。
generate-caption-targets = 玩家要一路消到带星的牌，并把它配对。先挑一道，之后还可以修改。
command-apply-to-pack = 应用到所有关卡…
    .tip = 把本关的规则、类型、外观或牌面应用到关卡包的其他关卡。
spread-title = 应用到所有关卡
spread-caption = 选择其他关卡要沿用本关的哪些设置。撤销一次即可全部恢复。
spread-differing = 将改变 { $count } 关
spread-done = 已改变 { $count } 关。
aspect-Style = 类型
aspect-Clock = 时限和奖励时间
aspect-Props = 提示、炸弹、洗牌和撤销
aspect-Gravity = 重力
aspect-Links = 转角和外圈
aspect-MoveLimit = 步数限制
aspect-Look = 背景和图案
aspect-Faces = 牌面
link-turns-choice =
    { $turns ->
        [0] 只走直线
        [1] 一个转角
        [3] 三个转角
       *[other] 两个转角
    }
why-targets =
    没有一种走法能{ $limit ->
        [0] {""}
       *[other] 在 { $limit } 步之内
    }消除标出的 { $count } 个目标。
why-targets-and-fuses =
    没有一种走法能{ $limit ->
        [0] {""}
       *[other] 在 { $limit } 步之内
    }消除标出的 { $count } 个目标，同时不让标出的引线烧完。
kinds-Mahjong = 麻将
more-moves-fuse = 把一根引线加长到 { $length }
more-moves-fuses = 加长 { $count } 根引线
depth-goals = 这些规则下不可用
harder-failed-targets = 没有找到更难的排法。请再试一次；如果最少步数已达到步数限制，请放宽限制。
