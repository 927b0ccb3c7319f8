picture-fox = fox
picture-frog = frog
picture-whale = whale
picture-pig = pig
picture-chick = chick
picture-panda = panda
picture-octopus = octopus
picture-ladybird = ladybird
picture-monkey = monkey
picture-butterfly = butterfly
picture-penguin = penguin
picture-bee = bee
picture-turtle = turtle
picture-lion = lion
picture-crab = crab
picture-elephant = elephant
picture-unicorn = unicorn
picture-owl = owl
picture-tropical-fish = tropical fish
picture-flamingo = flamingo
picture-snail = snail
picture-parrot = parrot
picture-cow = cow
picture-giraffe = giraffe
picture-bat = bat
picture-dolphin = dolphin
picture-hedgehog = hedgehog
picture-peacock = peacock
picture-rooster = rooster
picture-zebra = zebra
picture-camel = camel
picture-snake = snake
picture-rabbit = rabbit
picture-duck = duck
picture-spider = spider
picture-tiger = tiger
picture-koala = koala
picture-dog = dog
picture-jellyfish = jellyfish
picture-deer = deer
picture-caterpillar = caterpillar
picture-blowfish = blowfish
picture-horse = horse
picture-skunk = skunk
picture-cat = cat
picture-shark = shark
picture-chipmunk = chipmunk
picture-turkey = turkey
picture-ant = ant
picture-dinosaur = dinosaur
picture-bear = bear
picture-shrimp = shrimp
picture-sheep = sheep
picture-eagle = eagle
picture-kangaroo = kangaroo
picture-fish = fish
picture-raccoon = raccoon
picture-crocodile = crocodile
picture-swan = swan
picture-gorilla = gorilla
picture-squid = squid
picture-sloth = sloth
picture-mouse = mouse
picture-dragon = dragon
picture-scorpion = scorpion
picture-llama = llama
picture-bird = bird
picture-seal = seal
picture-boar = boar
picture-orangutan = orangutan
picture-cricket = cricket
picture-otter = otter
picture-apple = apple
picture-banana = banana
picture-grapes = grapes
picture-watermelon = watermelon
picture-carrot = carrot
picture-broccoli = broccoli
picture-blueberries = blueberries
picture-doughnut = doughnut
picture-pizza = pizza
picture-cherries = cherries
picture-pineapple = pineapple
picture-avocado = avocado
picture-aubergine = aubergine
picture-burger = burger
picture-corn = corn
picture-strawberry = strawberry
picture-mushroom = mushroom
picture-ice-cream = ice cream
picture-cheese = cheese
picture-kiwi = kiwi
picture-lollipop = lollipop
picture-fried-egg = fried egg
picture-tangerine = tangerine
picture-chips = chips
picture-coconut = coconut
picture-chilli = chilli
picture-cupcake = cupcake
picture-pretzel = pretzel
picture-coffee = coffee
picture-sushi = sushi
picture-pear = pear
picture-chocolate = chocolate
picture-taco = taco
picture-peach = peach
picture-cake = cake
picture-lemon = lemon
picture-noodles = noodles
picture-croissant = croissant
picture-dango = dango
picture-drumstick = drumstick
picture-popcorn = popcorn
picture-biscuit = biscuit
picture-rice-ball = rice ball
picture-hot-dog = hot dog
picture-tea = tea
picture-sweet = sweet
picture-peanuts = peanuts
picture-honey = honey
picture-steak = steak
picture-cucumber = cucumber
picture-dumpling = dumpling
picture-cocktail = cocktail
picture-bread = bread
picture-chestnut = chestnut
picture-garlic = garlic
picture-mooncake = mooncake
picture-birthday-cake = birthday cake
picture-bacon = bacon
picture-cabbage = cabbage
picture-pudding = pudding
picture-bubble-tea = bubble tea
picture-waffle = waffle
picture-sweet-potato = sweet potato
picture-shaved-ice = shaved ice
picture-sandwich = sandwich
picture-olive = olive
picture-milk = milk
picture-pie = pie
picture-salad = salad
picture-onion = onion
picture-bento = bento
picture-teapot = teapot

mahjong-suit = { $suit ->
    [0] { $number } of dots
    [1] { $number } of bamboo
    *[2] { $number } of characters
    }
mahjong-honour = { $number ->
    [0] east wind
    [1] south wind
    [2] west wind
    [3] north wind
    [4] white dragon
    [5] green dragon
    *[6] red dragon
    }
mahjong-flower = { $number ->
    [0] flower: plum
    [1] flower: orchid
    [2] flower: chrysanthemum
    *[3] flower: bamboo
    }
mahjong-season = { $number ->
    [0] season: spring
    [1] season: summer
    [2] season: autumn
    *[3] season: winter
    }
