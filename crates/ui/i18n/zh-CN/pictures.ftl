picture-fox = 狐狸
picture-frog = 青蛙
picture-whale = 鲸鱼
picture-pig = 猪
picture-chick = 小鸡
picture-panda = 熊猫
picture-octopus = 章鱼
picture-ladybird = 瓢虫
picture-monkey = 猴子
picture-butterfly = 蝴蝶
picture-penguin = 企鹅
picture-bee = 蜜蜂
picture-turtle = 乌龟
picture-lion = 狮子
picture-crab = 螃蟹
picture-elephant = 大象
picture-unicorn = 独角兽
picture-owl = 猫头鹰
picture-tropical-fish = 热带鱼
picture-flamingo = 火烈鸟
picture-snail = 蜗牛
picture-parrot = 鹦鹉
picture-cow = 奶牛
picture-giraffe = 长颈鹿
picture-bat = 蝙蝠
picture-dolphin = 海豚
picture-hedgehog = 刺猬
picture-peacock = 孔雀
picture-rooster = 公鸡
picture-zebra = 斑马
picture-camel = 骆驼
picture-snake = 蛇
picture-rabbit = 兔子
picture-duck = 鸭子
picture-spider = 蜘蛛
picture-tiger = 老虎
picture-koala = 考拉
picture-dog = 狗
picture-jellyfish = 水母
picture-deer = 鹿
picture-caterpillar = 毛毛虫
picture-blowfish = 河豚
picture-horse = 马
picture-skunk = 臭鼬
picture-cat = 猫
picture-shark = 鲨鱼
picture-chipmunk = 花栗鼠
picture-turkey = 火鸡
picture-ant = 蚂蚁
picture-dinosaur = 恐龙
picture-bear = 熊
picture-shrimp = 虾
picture-sheep = 绵羊
picture-eagle = 鹰
picture-kangaroo = 袋鼠
picture-fish = 鱼
picture-raccoon = 浣熊
picture-crocodile = 鳄鱼
picture-swan = 天鹅
picture-gorilla = 大猩猩
picture-squid = 鱿鱼
picture-sloth = 树懒
picture-mouse = 老鼠
picture-dragon = 龙
picture-scorpion = 蝎子
picture-llama = 羊驼
picture-bird = 小鸟
picture-seal = 海豹
picture-boar = 野猪
picture-orangutan = 红毛猩猩
picture-cricket = 蟋蟀
picture-otter = 水獭
picture-apple = 苹果
picture-banana = 香蕉
picture-grapes = 葡萄
picture-watermelon = 西瓜
picture-carrot = 胡萝卜
picture-broccoli = 西兰花
picture-blueberries = 蓝莓
picture-doughnut = 甜甜圈
picture-pizza = 披萨
picture-cherries = 樱桃
picture-pineapple = 菠萝
picture-avocado = 牛油果
picture-aubergine = 茄子
picture-burger = 汉堡
picture-corn = 玉米
picture-strawberry = 草莓
picture-mushroom = 蘑菇
picture-ice-cream = 冰淇淋
picture-cheese = 奶酪
picture-kiwi = 猕猴桃
picture-lollipop = 棒棒糖
picture-fried-egg = 煎蛋
picture-tangerine = 橘子
picture-chips = 薯条
picture-coconut = 椰子
picture-chilli = 辣椒
picture-cupcake = 纸杯蛋糕
picture-pretzel = 椒盐卷饼
picture-coffee = 咖啡
picture-sushi = 寿司
picture-pear = 梨
picture-chocolate = 巧克力
picture-taco = 塔可
picture-peach = 桃子
picture-cake = 蛋糕
picture-lemon = 柠檬
picture-noodles = 面条
picture-croissant = 羊角面包
picture-dango = 团子
picture-drumstick = 鸡腿
picture-popcorn = 爆米花
picture-biscuit = 饼干
picture-rice-ball = 饭团
picture-hot-dog = 热狗
picture-tea = 茶
picture-sweet = 糖果
picture-peanuts = 花生
picture-honey = 蜂蜜
picture-steak = 牛排
picture-cucumber = 黄瓜
picture-dumpling = 饺子
picture-cocktail = 鸡尾酒
picture-bread = 面包
picture-chestnut = 栗子
picture-garlic = 大蒜
picture-mooncake = 月饼
picture-birthday-cake = 生日蛋糕
picture-bacon = 培根
picture-cabbage = 白菜
picture-pudding = 布丁
picture-bubble-tea = 奶茶
picture-waffle = 华夫饼
picture-sweet-potato = 红薯
picture-shaved-ice = 刨冰
picture-sandwich = 三明治
picture-olive = 橄榄
picture-milk = 牛奶
picture-pie = 馅饼
picture-salad = 沙拉
picture-onion = 洋葱
picture-bento = 便当
picture-teapot = 茶壶

mahjong-suit = { $suit ->
    [0] { $number } 筒
    [1] { $number } 条
    *[2] { $number } 万
    }
mahjong-honour = { $number ->
    [0] 东风
    [1] 南风
    [2] 西风
    [3] 北风
    [4] 白板
    [5] 发财
    *[6] 红中
    }
mahjong-flower = { $number ->
    [0] 花牌：梅
    [1] 花牌：兰
    [2] 花牌：菊
    *[3] 花牌：竹
    }
mahjong-season = { $number ->
    [0] 季牌：春
    [1] 季牌：夏
    [2] 季牌：秋
    *[3] 季牌：冬
    }
