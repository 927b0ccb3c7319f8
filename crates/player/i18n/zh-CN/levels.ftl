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
