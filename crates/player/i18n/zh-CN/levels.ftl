# Titles and descriptions of the built-in levels, keyed by file name without its number.

## 01-first-steps

level-first-links = 初次连线
    .description = 点击两张相同的牌：只要中间的连线不被挡住、最多拐两个弯，就能消除。连线也可以绕过棋盘外圈。
level-diamond = 钻石
    .description = 时间很充裕。找不到可消除的牌时，可以用提示。
level-tree = 松树
    .description = 炸弹能消除一对牌，不管是否连得上。不用道具获胜可多得一星。
level-heart = 爱心
    .description = 无牌可消时，可以撤销或洗牌。
level-arrow = 箭头
level-star = 星星

## 02-holes

level-key = 钥匙
    .description = 连线可以穿过空位。留意空位之间的近路。
level-patchwork = 百衲被
    .description = 只有八种图案，每种都有很多张。快速配对，保持连击。
level-teacup = 茶杯
level-fish = 小鱼
level-cheese = 奶酪
    .description = 厚实的棋盘入口很少。先消能打开局面的牌。

## 03-walls

level-house = 小屋
    .description = 墙不会消失，连线也不能穿过墙。想办法绕过去。
level-sailboat = 帆船
    .description = 桅杆隔开了两面帆。连线要从桅杆的两头绕过去。
level-crown = 王冠
level-car = 汽车
    .description = 这一关时间较紧，不过每消除一对就加两秒。

## 04-falling

level-bell = 铃铛
    .description = 重力让牌向下落，填补消除后的空缺。空位和墙会挡住滑动的牌。
level-balloon = 热气球
    .description = 牌会向上浮，填补消除后的空缺。
level-rocket = 火箭
level-pencil = 铅笔
    .description = 牌会向左滑，填补消除后的空缺。
level-truck = 卡车
    .description = 牌会向右滑，填补消除后的空缺。
level-ghost = 幽灵

## 06-think-ahead

level-classic = 经典
    .description = 经典棋盘：96 张牌，200 秒。
level-mushroom = 蘑菇
    .description = 总有一种牌可以一次全部消完。
level-umbrella = 雨伞
level-cat = 小猫
    .description = 有时要把两种牌一起消完。
level-butterfly = 蝴蝶
level-ladybird = 瓢虫

## 07-no-outside

level-anchor = 船锚
    .description = 本章的连线不能绕到棋盘外面。先从空位旁边和相邻的牌入手。
level-snail = 蜗牛
level-envelope = 信封
level-padlock = 挂锁
level-turtle = 乌龟

## 09-ice-and-stone

level-ice-cream = 冰淇淋
    .description = 冻住的牌不能消除。消除紧挨着它的牌，冰就会化开。
level-snowman = 雪人
    .description = 围巾冻住了。可以从头部或身体把它化开。
level-waterfall = 瀑布
    .description = 消除第一对之后，牌会落进空槽，遇到挡板就停下。
level-quarry = 采石场
    .description = 石头会挡住连线，不能消除。它们会像牌一样下落，挖掉下面的牌就能挪开。
level-avalanche = 雪崩
    .description = 冰块托着石头。解冻之前，先想想石头会落到哪里。
level-terraces = 梯田
    .description = 消除第一对之后，各行的牌会向右滑进空槽。
level-igloo = 冰屋
    .description = 冰块不会下落，还会托住上面的牌。趁旁边的牌还没落走，先把它化开。

## 10-currents

level-lightning = 闪电
    .description = 重力现在有两个方向。上半边的牌向左滑，下半边的牌向右滑。
level-cactus = 仙人掌
    .description = 左半边的牌下落，右半边的牌上升。
level-lantern = 灯笼
    .description = 上半边的牌上升，下半边的牌下落，中间逐渐空出来。
level-hourglass = 沙漏
    .description = 上半边的牌下落，下半边的牌上升，在中间会合。
level-bone = 骨头
    .description = 牌从中间向左右两边滑开。
level-candy = 糖果
    .description = 左右两边的牌向中间滑动。
level-sun = 太阳
    .description = 牌从中心向四周散开：先左右滑动，再上下滑动。
level-apple = 苹果
    .description = 牌向中心聚拢：先左右滑动，再上下滑动。

## 11-whirlwinds

level-compass = 罗盘
    .description = 每消除一对，重力就顺时针转一次。色带指出牌下一步滑向哪里。
level-windmill = 风车
    .description = 风叶绕着不动的轴心转。
level-whirlpool = 漩涡
    .description = 空槽一圈圈绕向中心，消除第一对之后，所有的牌都会动起来。
level-snow-globe = 雪花球
    .description = 冰块、石头、空槽，再加上旋转的重力。每次消除之前，先看看色带。
level-tumbler = 滚筒
    .description = 每消除一对，石头就翻滚一次，挡到新的地方。

## 13-masters

level-crab = 螃蟹
    .description = 棋盘很大，随手配对容易走进死局。把道具留到最后。
level-whale = 鲸鱼
level-elephant = 大象
level-iceberg = 冰山
    .description = 随手配对会输，用心思考必胜。冰藏在深处。
level-castle = 城堡
level-pagoda = 宝塔
    .description = 有三四张相同的牌可连时，想好再选。
level-owl = 猫头鹰
    .description = 没有炸弹，没有洗牌，也不靠运气。有时要把三种牌一起消完。

## puzzles/01-warming-up

level-four-foxes = 四只狐狸
    .description = 每道谜题都藏着一个陷阱，不限时，也没有炸弹和洗牌。四只狐狸能配成两对，该怎么配？
level-round-the-well = 绕井而行
    .description = 消除一对之前，先想想剩下的两张同样的牌怎么相连。
level-inside-job = 里应外合
    .description = 中间的牌出路很少。想清楚每张牌需要和谁配对。
level-landslide = 滑坡
    .description = 这里的牌会下落。消除之前，先想想它们会落到哪里。
level-two-pillars = 两根柱子
    .description = 墙挡住了许多去路。最短的连线不一定最好。
level-tight-knot = 解绳结
    .description = 三种牌各有四张，只有一种会配错。先为藏得最深的牌做打算。
level-locked-room = 密室
    .description = 连线不能绕到外面。处境不利的牌，也许正需要那张看似已有搭档的牌。

## puzzles/02-two-kinds

level-plain-sight = 一目了然
    .description = 没有墙，也没有冰，但能赢的配法只有一种。
level-the-divide = 分水岭
    .description = 一堵墙把棋盘分成两半，两边只能绕过墙的两头相连。
level-frozen-heart = 冰封之心
    .description = 这颗心从边缘化开。先消能化开所需冰块的牌。
level-corridor = 走廊
    .description = 两个房间对着一条走廊，后排的牌得等前排让路。
level-two-islands = 双岛
    .description = 两座岛都需要对岸的牌。别忘了中间的水道。
level-deep-well = 深井
    .description = 井里的牌只能从井口连出去。
level-courtyard = 庭院
    .description = 外圈封住了，连线要借道中间的院子。
level-maypole = 中流砥柱
    .description = 正中间立着一根柱子，连线不能从那里穿过。
level-staircase = 楼梯
    .description = 台阶上的牌敞露在外，中间的牌却得一点点挖出来。
level-backs-to-the-wall = 背水一战
    .description = 两面是墙，而且第一步只有一种走法能赢。
level-false-friends = 假朋友
    .description = 开局时，每一对紧挨着的牌都是陷阱。

## puzzles/03-three-kinds

level-crossroads = 十字路口
    .description = 四个街区共用两条街，外圈不能走。
level-attic = 阁楼
    .description = 开局只有一对牌能连，之后才需要抉择。
level-gatehouse = 城门
    .description = 一道门连通两边。第一步怎么走都安全，陷阱在后头。
level-skylight = 天窗
    .description = 房间是封闭的，只有一扇小窗可供连线。
level-cold-front = 寒潮
    .description = 有一头冻了两层，只能从中间化开。
level-switchback = 之字路
    .description = 两堵长墙把棋盘折成了三层。
level-ice-core = 冰芯
    .description = 八张冻牌藏在中间，解冻的顺序很重要。
level-jam-jar = 果酱罐
    .description = 只有罐口敞着。要先为罐底的牌做打算。
level-bow-tie = 领结
    .description = 两翼一结，第一步只有一种走法能赢。
level-bad-neighbours = 恶邻
    .description = 紧挨着的两张牌看似好消，第一步消它们就输了。
level-four-posts = 四根木桩
    .description = 牌消完了，木桩还在。要确保最后几对能绕过它们。
level-lone-thread = 一线生机
    .description = 只有一种配法能赢，靠运气几乎找不到。

## puzzles/04-four-kinds

level-pinwheel = 纸风车
    .description = 四堵墙从四面伸进来。第一步怎么走都安全，后面就未必了。
level-moat = 护城河
    .description = 岛上和岸边的牌只能隔水相连。
level-thin-ice = 如履薄冰
    .description = 两条长边都冻住了，要从中间入手。
level-glacier = 冰川
    .description = 冰埋在山坡深处，要一层一层化开。
level-no-way-out = 四面楚歌
    .description = 四周都是围栏，只有两个空位可用。
level-needles-eye = 针眼
    .description = 厚实的棋盘，只有正中间留着一个小孔。
level-two-windows = 两扇窗
    .description = 外圈封住了，两扇窗起初各管一边。
level-comb = 梳子
    .description = 三根梳齿隔开了棋盘的一侧，连线要从齿的两头绕过。
level-the-vault = 金库
    .description = 金库里有一张牌，门口还挡着一块冰。
level-last-page = 最后一页
    .description = 三十六张牌，要同时想四种，能赢的配法只有一种。

## 05-treasure

level-oyster = 牡蛎
    .description = 消除带金星的那张牌即可，其他牌可以留下。
level-treasure-chest = 宝箱
    .description = 箱盖下藏着三件宝物。往要紧的地方挖。
level-necklace = 项链
    .description = 从现在起步数有限。只消除对你有用的那些对。
level-gold-mine = 金矿
    .description = 越挖，金子沉得越深。看看它的同伴会落在哪里。
level-pyramid = 金字塔
    .description = 两间墓室，没有多少步可以浪费。
level-treasure-island = 金银岛
    .description = 五处宝藏，一次航行。能同时打通两条路的一对牌，顶得上两步。

## 08-fuses

level-candle = 蜡烛
    .description = 每消除一对，数字就减一。要在它变成 0 之前消除这张牌。
level-firecrackers = 鞭炮
    .description = 三根引线，先对付最短的。
level-birthday-cake = 生日蛋糕
    .description = 先吹蜡烛，再吃蛋糕。
level-cannon = 大炮
    .description = 引线埋得很深。从第一步起就要朝它们挖。
level-volcano = 火山
    .description = 引线会跟着牌一起下落。
level-powder-keg = 火药桶
    .description = 消除两个目标即可。获胜时还在燃烧的引线不碍事。

## 12-other-rules

level-mask = 面具
    .description = 选中盖着的牌就能翻看，记住你看到的图案。
level-house-of-cards = 纸牌屋
    .description = 盖着的牌也会下落，盯住它们。
level-labyrinth = 迷宫
    .description = 这里的连线可以转三次弯，而且确实用得上。
level-set-square = 三角尺
    .description = 只能转一次弯，所以连线无法绕到外面去。
level-railway = 铁路
    .description = 只能走直线。沿着每一行、每一列找。

## puzzles/05-fewest-moves

level-pearl = 珍珠
    .description = 三步就能消除金星。从目标出发，倒着想。
level-two-birds = 一石二鸟
    .description = 最后一步同时消除两个目标。
level-distant-cousin = 远房亲戚
    .description = 最近的同伴未必最快够得着。
level-not-each-other = 各找各的
    .description = 两个目标图案相同，这正是陷阱。
level-decoy = 诱饵
    .description = 有一个目标马上就能消除。该不该这样做？
level-keyhole = 锁孔
    .description = 墙给目标留了两扇门，只有一扇来得及打开。
level-cold-case = 冰封悬案
    .description = 目标被冻住了。让解冻它的那一步再多办一件事。
level-sleeping-partner = 沉睡的同伴
    .description = 目标需要的那张牌在冰下面。
level-walled-garden = 围墙花园
    .description = 连线出不了围栏，所以每条路都从池塘开始。
level-detour = 绕道
    .description = 目标不远，可是引线不等人。
level-let-it-burn = 让它烧
    .description = 获胜先于爆炸。别管引线，抓紧时间。
level-rook = 直来直去
    .description = 这里只能走直线。清出通向目标的一行或一列。
level-elbow = 拐角
    .description = 只能转一次弯，每一对牌就只有两条可能的路线。
level-scenic-route = 观光路线
    .description = 可以转三次弯，而最少步数正需要这第三次。
level-whole-family = 全家出动
    .description = 与目标同种的四张牌都得消除。
level-crown-jewels = 王冠上的宝石
    .description = 八步消除四个目标。每一个都为另一个开路。

## puzzles/06-moving-targets

level-windfall = 熟果落地
    .description = 把目标摇下来，让它落到同伴身边。
level-special-delivery = 送货上门
    .description = 目标一动不动。把它的同伴送下来。
level-hold-still = 先别动
    .description = 有个目标马上就能消除，可它正托着别的牌。
level-rolling-stone = 滚石
    .description = 一块石头挡着路，只有重力搬得动它。
level-trapdoor = 活板门
    .description = 无论第一步怎么走，悬着的牌都会落下。想好落点再选。
level-rendezvous = 相会
    .description = 牌向左滑动。让两个目标碰到一起。
level-roundabout = 环岛
    .description = 每消除一对，重力就转向一次，所以顺序决定了目标的落点。
level-closing-in = 合拢
    .description = 两边都向中间滑动，把目标带向它们的同伴。
