## Both programs

close = 关闭
cancel = 取消
untitled = 未命名
searching = 正在搜索…
menu-file = 文件
menu-view = 视图
menu-help = 帮助
command-open = 打开…
    .tip = 打开关卡文件。
command-quit = 退出
    .tip = 关闭程序。
command-about = 关于
    .tip = 版本、许可与致谢。
command-zoom-in = 放大
    .tip = 把格子显示得更大。
command-zoom-out = 缩小
    .tip = 把格子显示得更小。
command-fit = 适合窗口
    .tip = 显示整个网格。
command-undo = 撤销
    .tip = 撤回上一步。
command-redo = 重做
    .tip = 重新执行刚撤销的操作。
about-title = 连连看 { $version }
about-game = 用最多拐两个弯的线连接两张相同的牌，在时间用完前清空棋盘。
about-licence = 本程序以 MIT 许可发布。
about-licences = 许可证全文
about-art = 牌面图案：Twemoji，© Twitter, Inc. 及其他贡献者，采用 CC-BY 4.0 许可（creativecommons.org/licenses/by/4.0）。麻将牌面：FluffyStuff，公有领域（CC0）。
about-icons = 图标：Lucide，© Lucide 贡献者，ISC 许可证；部分来自 Feather，© Cole Bemis，MIT 许可证。
about-fonts = 字体：Ubuntu Light，© 2011 Canonical Ltd.，Ubuntu Font Licence 1.0。Hack，© 2018 Source Foundry Authors，MIT 许可证；其基础 Bitstream Vera，© 2003 Bitstream Inc.，Bitstream Vera 许可证。emoji-icon-font 中的五个符号，© 2014 John Slegers，MIT 许可证。

## Rules

gravity-Off = 无
gravity-Down = 向下
gravity-Up = 向上
gravity-Left = 向左
gravity-Right = 向右
gravity-InVertical = 上下聚拢
gravity-InHorizontal = 左右聚拢
gravity-OutVertical = 上下分离
gravity-OutHorizontal = 左右分离
gravity-ShearHorizontal = 上半向左，下半向右
gravity-ShearVertical = 左半向下，右半向上
gravity-Inward = 向中心聚拢
gravity-Outward = 向四周扩散
difficulty-Any = 不限
difficulty-Easy = 简单
difficulty-Normal = 普通
difficulty-Hard = 困难
verdict-invalid = 草稿
field-time = 时间限制
    .tip = 清空棋盘的秒数。
field-size = 大小
field-gravity = 重力
    .tip = 每消除一对后，牌向哪边滑动。
field-difficulty = 难度
    .tip = 随机乱走的胜率：简单至少 80%，普通 30% 到 70%，困难至多 10%。
tile-numbered = { $number } 号
tile-photo = 图片 { $number }
tile-name = { $name }，第 { $row } 行，第 { $col } 列
tile-frozen = { $name }，已冰冻
problem-no-tiles = 还没有牌。
problem-odd-total = 牌的总数是奇数（{ $count }）。
problem-odd-kind = 图案 { $kind }（{ $name }）的数量是奇数（{ $count }）。
barriers-walls = 墙
barriers-stones = 石头
barriers-both = 墙或石头
problem-sealed = 第 { $row } 行第 { $col } 列的牌被{ $barriers }封住了。
problem-odd-region = { $barriers }围住了 { $count } 张无法配对的牌，从第 { $row } 行第 { $col } 列起。
problem-never-thaws = 从第 { $row } 行第 { $col } 列起，有 { $count } 张牌上的冰永远化不开：旁边没有能消除的牌。
problem-cannot-turn = 重力被设为旋转，但只有向下、向左、向上、向右的重力才能旋转。

## Files

open-title = 打开关卡
open-failed = 无法打开关卡
imported = 已导入
save-failed-because =
    { $path }

    { $cause }磁盘上的内容没有改动。
io-not-found = 文件或其所在文件夹不存在。
io-denied = 文件或其所在文件夹是只读的，或属于其他用户。
io-full = 磁盘已满。
io-is-folder = 这是文件夹，不是文件。
file-waiting = 请在系统的文件对话框中选择。
file-use-built-in = 改用内置对话框
file-levels = 关卡
file-pictures = 图片
file-all = 所有文件
tab-folder = 文件夹
file-up = 上一级
file-home = 主目录
file-name = 名称
file-open = 打开
file-save = 保存
file-no-name = 请输入名称，或选择一个文件。
file-missing = “{ $name }”不存在。
file-replace-title = 要替换文件吗？
file-replace-question = { $path } 已经存在。
file-replace = 替换
command-copy-code = 复制分享码
    .tip = 把关卡复制成一行文字，在游戏或编辑器里按 Ctrl+V 即可打开。
code-copied = 分享码已复制到剪贴板。
no-storage-title = 无法保存
saved = 已保存 { $path }
page-title = 导出网页
page-failed = 网页未能保存
send-title = 保存文件
send-failed = 文件没有保存
pack-empty = 这个关卡包里没有关卡。
page-not-built = 这个程序由源码构建，不含网页版游戏。请在源码目录中构建一次，然后再导出：

    { $command }
no-storage = 这个浏览器不允许网页使用存储。游戏照常可玩，但纪录和未完成的对局在关闭网页后不会保留。
browser-storage-full = 浏览器留给游戏的空间已满，最近的改动没有保存。关闭网页之前仍可以继续玩。从“最近收到”或“我的关卡”里移除一些内容，即可腾出空间。
browser-storage-failed = 浏览器没有保存最近的改动。关闭网页之前仍可以继续玩。浏览器的说明：{ $cause }
store-trouble = 存档数据出了问题
task-failed-title = 程序内部出错
task-failed = 一项后台任务因出错而停止。你的关卡和对局不受影响。错误信息：{ $cause }
store-set-aside =
    { $newer ->
        [1] { $path } 来自更新的版本，当前版本无法读取。
       *[0] { $path } 已损坏。
    }

    原文件已保留为 { $to }，其中的内容将从头开始记录。

## Why a level cannot be read

read-too-large = 文件超过了 { $limit } MiB 的上限。
read-empty = 文件是空的。
read-not-text = 这不是关卡：它不是可读的文本。文本请存为 UTF-8，表格请另存为 CSV，图片请另存为 PNG。
read-not-a-level = 这不是关卡。关卡以 Level( 开头，并且含有 grid。
read-newer = 此关卡的格式是第 { $version } 版，本程序最高只能读取第 2 版。请使用更新的版本。
read-at = 第 { $line } 行第 { $column } 列：{ $fault }
read-too-long = { $field } 超过了 { $limit } 个字符的上限。
read-damaged-code = 分享码已损坏或不完整，请重新完整复制。
read-picture-too-large = 图片超过了每边 { $limit } 像素的上限。
read-code-too-large = 分享码解压后超过了 1 MiB 的上限。
read-face = 第 { $kind } 种的第 { $number } 个牌面：{ $cause }
read-face-of-no-kind = 牌面里写了第 { $kind } 种，而种类只能是 1 到 999。
read-repeated-faces = 牌面里第 { $kind } 种写了两次。请把它的牌面写在同一个列表里。
read-is-a-pack = 这是关卡包，而这里需要单个关卡。
read-too-many-levels = 关卡包超过了 { $limit } 个关卡的上限。
read-false-challenge = 这份挑战里的走法赢不了它的牌局。
read-in-level = 第 { $number } 关：{ $cause }
pack-damaged = 关卡包已损坏
pack-cut = 关卡包不完整：缺少结尾的括号，后面的关卡也可能丢失了。
too-large-for-code = 内容太多，放不进分享码。请发送文件。
face-empty = 内容是空的。
face-too-long = 文字超过了 { $limit } 个字符的上限。
face-base64 = 图片的 base64 数据已损坏。
face-format = 这不是 PNG 或 JPEG 图片。请另存为这两种格式之一。
face-cut = 图片不完整。
face-damaged = 图片已损坏（{ $cause }）。
face-too-many = 一个关卡最多有 { $limit } 个牌面。
face-too-heavy = 一个关卡的图片合计不能超过 { $limit } MiB。
face-pixels-in-all = 文件中的图片合计超过了 2.56 亿像素的上限。
read-foreign =
    { $format ->
        [Picture] 无法作为图片读取
        [Tiled] 无法作为 Tiled 地图读取
        [Array] 无法作为 JSON 或代码里的数组读取
        [KMahjongg] 无法作为 KMahjongg 布局读取
       *[Table] 无法作为关卡或网格读取
    }。{ $flaw }
read-xml = 这是 XML 文件，但不是 Tiled 地图，无法导入。请把各行放进文本或 CSV 文件。
read-kyodai = 这是 Kyodai 布局，无法导入。可以导入 KMahjongg 布局。
read-ldtk = 这是 LDtk 文件，无法导入。请在 LDtk 中把图层导出为 CSV。
read-zip = 这是 zip 压缩包，无法导入。请先解压；如果是电子表格，请另存为 CSV。
flaw-damaged = 文件已损坏（{ $cause }）。
flaw-mask = 它只有一行，共 { $count } 个字符；只能识别 209（11 × 19）或 200（10 × 20）个字符的布局。
flaw-lines = 它有 { $count } 行，上限是 60 × 60 格。
flaw-kinds = 它有 { $count } 种图案，上限是 999 种。
flaw-symbol = 第 { $row } 行第 { $col } 列：“{ $text }”不是牌的符号。
flaw-prose = { $symbols } 种符号中有 { $unpaired } 种无法配对，看起来是别的文本。
flaw-attribute = 第 { $line } 行：缺少 { $attribute }，或它的值超出范围。
flaw-tile-number = 第 { $line } 行：“{ $text }”不是图块编号。
flaw-compression = 第 { $line } 行：不支持“{ $name }”这种压缩方式。
flaw-tile-count = 第 { $line } 行：{ $width } × { $height } 的图层里却有 { $tiles } 个图块。
flaw-unpacks = 解压后的内容超过了 1 MiB 的上限。
flaw-nested = 元素的嵌套超过了 64 层。
flaw-no-tiles = 所有图块层都是空的。
flaw-version = 它的版本是“{ $version }”，只能识别 1.0 和 1.1。
flaw-row = 第 { $line } 行：“{ $text }”既不是 1 到 1000 之间的尺寸，也不是布局的一行。
flaw-cut = 文件不完整：底层应有 { $width } × { $height } 个字符，实际只有 { $found } 个。
flaw-one-colour = 整张图只有一种颜色。
flaw-blank = 里面没有牌。
flaw-thin-lines = 图中的线条没有围成区域，又太细，盖不住任何一格的一半。请把形状涂满。
flaw-structured = 第 { $line } 行：“{ $text }”像是代码或配置，不像一行牌。
flaw-no-array = 里面没有用括号括起来的行，例如 [[1, 2], [2, 1]]。
flaw-open-bracket = 第 { $line } 行：有括号没有闭合，或前后不配对。
flaw-nested-row = 第 { $line } 行：这一行里含有普通数值以外的内容。
fault-field = 此处没有“{ $found }”这个字段。{ $advice }
fault-misspelt = 此处不能写“{ $found }”。{ $advice }
fault-value = “{ $found }”不是 { $field } 的取值。{ $advice }
advice-nearest = 是不是想写 { $word }？
advice-one-of = 可以写：{ $words }。
fault-misplaced = { $field } 应直接写在 { $group }( ) 里，请检查括号。
fault-no-grid = 关卡缺少 grid。
fault-number = { $field } 必须是 { $least } 到 4294967295 之间的整数。
fault-copies = copies 必须是 2 到 4294967294 之间的偶数。
fault-depth = depth 必须是 1、2、3、4 或 None。
fault-cut = 文件提前结束了：内容不完整，或有括号、引号没有闭合。
fault-mark = 此处缺少“{ $mark }”。
fault-unquoted = 此处应是用双引号括起来的文字。
fault-name = 此处应是一个名称。
fault-escape = 文字中的反斜杠必须写两次：\\
fault-repeated = { $field } 这个字段出现了两次。
fault-stray = 这段文字既不是关卡，也不是关卡包的一部分。
fault-trailing = 关卡的右括号之后还有多余的文字。
fault-other = 语法有误。详情：{ $cause }
grid-empty = 网格里没有格子。
grid-too-large = 网格为 { $rows } × { $cols }，上限是 60 × 60 格。
grid-unequal = 网格第 { $row } 行有 { $found } 格，而其他行多为 { $expected } 格。
note-holes = 以下符号被当作空位：{ $symbols }
note-dealt = 只有 { $symbol } 一种牌的符号，因此这些牌将随机发放。
note-renumbered = { $count } 种符号依次成为从 1 起的图案：{ $symbols }
note-folded = 这一长行被分成了 { $rows } 行，每行 { $cols } 格。
note-first-of = 文件里有 { $count } 个布局，只导入了第一个。要导入其他布局，请把那一行单独存成文件。
note-padded = 用空位补齐的短行：{ $count }
note-skipped = 跳过的标题行或空行：{ $count }
note-cropped = 已裁去空白边缘，剩下 { $rows } 行，每行 { $cols } 格。
note-snapped = 对齐到整格的牌：{ $count }
note-dropped = 从上层舍弃的牌：{ $count }
note-sampled = 图片已取样为 { $rows } 行，每行 { $cols } 格。
note-filled = 图片是线条画，已把线条围住的部分填满。
note-ambiguous-hole = “{ $symbol }”的含义不明确，暂按空位读取。可在编辑器的图例中更改。
note-ambiguous-tile = “{ $symbol }”的含义不明确，暂按牌读取。可在编辑器的图例中更改。
note-several-codes = 文本里有 { $count } 个分享码，只打开了第一个完整的。
note-largest-of = 共有 { $count } 个数组，只导入了从第 { $line } 行开始的最大的一个。要导入其他数组，请单独复制它。
note-unflipped = 去掉了 Tiled 翻转标志的数字：{ $count }
note-not-square = 地图不是方格地图（{ $orientation }），已按方格逐行读取。
note-dropped-hidden = 从隐藏图层舍弃的牌：{ $count }
note-dropped-objects = 因不在格子上而舍弃的图块对象：{ $count }
note-encoding = 文件不是 Unicode 编码，已按 { $name } 读取。如果文字不对，请将它另存为 UTF-8。

## Watching a solution

command-replay-first = 回到开头
    .tip = 回到开局的局面。
command-replay-back = 后退一步
    .tip = 退回一步。
command-replay-play = 播放或暂停
    .tip = 自动播放，或暂停播放。
command-replay-forward = 前进一步
    .tip = 走一步。
replay-position = 已走步数

## Settings

command-settings = 设置…
    .tip = 语言、主题、牌面、声音和辅助。
command-mute = 静音
    .tip = 关闭或打开声音。
settings-title = 设置
follow-system = 跟随系统
setting-language = 语言
setting-theme = 主题
theme-light = 浅色
theme-dark = 深色
setting-tiles = 牌面
tiles-animals = 动物
mahjong-matching = 任意两张花牌（粉框）可以配对，任意两张季节牌（绿框）也可以。
tiles-mahjong = 麻将
setting-backdrop = 背景
backdrop-sea = 海洋
backdrop-felt = 绒布
backdrop-wood = 木纹
backdrop-dusk = 黄昏
tiles-food = 水果与美食
setting-motion = 动画
setting-reduced-motion = 减少动画
setting-volume = 音量
setting-helps = 辅助
setting-pace = 节奏
setting-relaxed = 休闲模式：不倒计时
relaxed-earns = 休闲对局没有速度星，不计最快用时和最高分，也不能发起挑战。
setting-pair-count = 显示可连的对数
setting-highlight = 高亮与所选牌相同的牌
setting-warn-lost = 无法获胜时提醒我
font-missing-title = 缺少中文字体
font-missing = 没有安装中文字体，程序将使用英文。请安装后重新启动，例如 Debian 和 Ubuntu 上的 fonts-noto-cjk 或 fonts-wqy-microhei，Fedora 上的 google-noto-sans-cjk-fonts。

## Sending, links and rooms

command-link = 复制链接…
    .tip = 在已托管的网页版中打开它的链接和二维码。
command-play-together = 一起玩…
    .tip = 开一个房间，同一网络里的人用手机就能加入；也可以加入别人的房间。
command-results = 成绩
    .tip = 玩家发回的成绩表。
setting-page-address = 托管网页
link-title = 给朋友的链接
link-copy = 复制链接
link-copied = 链接已复制到剪贴板。
link-needs-address = 链接需要在某个网站上放一份游戏网页。把任意关卡导出为网页，上传到网站，再在这里填上它的地址。之后链接和挑战都会在那里打开，iPhone 也可以。
link-bad-address = 这不是网页的地址。
link-long = 链接有 { $length } 个字符，而许多聊天软件会在 { $limit } 个字符处截断消息。
link-too-long-for-qr = 链接太长，放不进二维码。
too-large-for-link = 内容太多，放不进链接。请导出为网页后放到网站上，或者开一个房间。
qr-code = 二维码
page-saved = 网页已保存
page-suits = 它可以在任何电脑和多数安卓手机的浏览器里游玩。iPhone 和 iPad 收到网页文件后只会预览，不能玩。对它们，请把网页放到网站上再发地址，或者用“一起玩”开一个房间。
nothing-to-play = 这个关卡包里没有可以玩的关卡。
file-results = 成绩和聊天记录
read-false-result = { $name } 的成绩不真实：第 { $number } 关的走法不合规则。
read-too-many-results = 成绩解压后超过了 { $limit } MiB 的上限。请分批导入。
read-are-results = 这是成绩，不是关卡。
read-no-results = 里面没有成绩。成绩是以 LLK4 开头的一串代码。
copy = 复制
copy-title = 请复制这段文字
copy-refused = 浏览器不允许游戏自行使用剪贴板。
long-code-title = 太长，不适合发到聊天里
long-code = 分享码有 { $length } 个字符，而许多聊天软件会在 { $limit } 个字符处截断消息。发送文件则不会有缺失。
long-code-save = 保存为文件…
long-code-copy = 仍然复制分享码
page-of-draft = 草稿无法游玩。请先解决判定中指出的问题，再试一次。

## Marks and goals

grid-unknown-cell = 网格第 { $row } 行第 { $col } 列：“{ $text }”不是格子。请写 . # ? o ~ 或 1 到 999 的种类。牌后面的 * 表示冰，! 表示目标，@5 表示引线，^ 表示盖牌。
grid-bad-fuse = 网格第 { $row } 行第 { $col } 列：“{ $text }”的引线需要在 @ 后面写 1 到 999 的数字。
fault-link-turns = link_turns 必须是 0、1、2 或 3。
tile-target = { $name }，目标
tile-fuse = { $name }，引线 { $count }
tile-face-down = { $name }，盖牌
tiles-left = 剩余 { $count } 张
targets-left = 剩余 { $count } 个目标
tiles-dealt-only = 用于随机发的牌。固定的牌保持原有图案，关卡也可以指定自己的图案和背景。
picture-move-limit = { $count } 步之内
read-is-a-word-list = 这是一张词表。在编辑器里单独打开它，就能生成课程。
