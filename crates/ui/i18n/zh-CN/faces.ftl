## Faces.

face-not-a-picture = 这不是 PNG、JPEG、WebP、GIF 或 BMP 图片。请另存为其中一种格式。
