# Titles and descriptions of the campaign levels, keyed by file name without its number.

## 01-first-steps

level-first-links = 初次连线
    .description = 点击两张相同的牌：只要中间的连线不被挡住、最多拐两个弯，就能消除。连线也可以绕过棋盘外圈。
level-diamond = 钻石
level-tree = 松树
level-heart = 爱心
level-arrow = 箭头
level-star = 星星
level-classic = 经典

## 02-holes

level-key = 钥匙
    .description = 连线可以穿过空位。留意空位之间的近路。
level-teacup = 茶杯
level-fish = 小鱼
level-mushroom = 蘑菇
level-cat = 小猫
level-butterfly = 蝴蝶

## 03-walls

level-house = 小屋
    .description = 墙不会消失，连线也不能穿过墙。想办法绕过去。
level-umbrella = 雨伞
level-crown = 王冠
level-car = 汽车
    .description = 这一关时间较紧，不过每消除一对就加一秒。
level-sailboat = 帆船
level-ladybird = 瓢虫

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

## 05-currents

level-lightning = 闪电
    .description = 重力现在有两个方向。上半边的牌向左滑，下半边的牌向右滑。
level-hourglass = 沙漏
    .description = 上半边的牌下落，下半边的牌上升，在中间会合。
level-cactus = 仙人掌
    .description = 左半边的牌下落，右半边的牌上升。
level-candy = 糖果
    .description = 左右两边的牌向中间滑动。
level-bone = 骨头
    .description = 牌从中间向左右两边滑开。
level-apple = 苹果
    .description = 牌向中心聚拢：先左右滑动，再上下滑动。
level-sun = 太阳
    .description = 牌从中心向四周散开：先左右滑动，再上下滑动。
level-lantern = 灯笼
    .description = 上半边的牌上升，下半边的牌下落，中间逐渐空出来。

## 06-no-outside

level-anchor = 船锚
    .description = 本章的连线不能绕到棋盘外面。先从空位旁边和相邻的牌入手。
level-envelope = 信封
level-snail = 蜗牛
level-padlock = 挂锁
level-turtle = 乌龟

## 07-puzzles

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

## 08-masters

level-pagoda = 宝塔
    .description = 棋盘很大，随手配对容易走进死局。有三四张相同的牌可连时，想好再选。
level-crab = 螃蟹
level-owl = 猫头鹰
level-whale = 鲸鱼
level-elephant = 大象
level-castle = 城堡

## 09-ice-and-stone

level-ice-cream = 冰淇淋
    .description = 冻住的牌不能消除。消除紧挨着它的牌，冰就会化开。
level-quarry = 采石场
    .description = 石头会挡住连线，不能消除。它们会像牌一样下落，挖掉下面的牌就能挪开。
level-waterfall = 瀑布
    .description = 消除第一对之后，牌会落进空槽，遇到挡板就停下。
level-compass = 罗盘
    .description = 每消除一对，重力就顺时针转一次。色带指出牌下一步滑向哪里。
level-patchwork = 百衲被
    .description = 只有八种图案，每种都有很多张。快速配对，保持连击。
level-igloo = 冰屋
    .description = 冰块不会下落，还会托住上面的牌。趁旁边的牌还没落走，先把它化开。
level-avalanche = 雪崩
    .description = 冰块托着石头。解冻之前，先想想石头会落到哪里。
level-snow-globe = 雪花球
    .description = 冰块、石头、空槽，再加上旋转的重力。每次消除之前，先看看色带。
