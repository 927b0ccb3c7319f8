## Faces.

face-not-a-picture = It is not a PNG, JPEG, WebP, GIF or BMP picture. Save it as one.
