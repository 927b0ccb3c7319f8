## Framing pictures, and faces that carry a number.

faces-show-whole =
    { $count ->
        [1] 完整显示这张图片
       *[other] 完整显示图片
    }
    .tip = 不勾选时，用图片中间的正方形部分铺满牌面。
faces-no-font = 有 { $count } 种牌的部分文字找不到字体，例如“{ $name }”，因此这些牌上标有编号。安装相应文字的字体后即可在这里显示。
faces-alike = “{ $later }”看起来与“{ $earlier }”一样，因此它的牌上标有编号。
faces-more-alike = 另有 { $count } 个牌面看起来与其他牌面一样。
