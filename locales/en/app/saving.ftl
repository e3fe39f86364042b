## A file that has not got through the share sheet

file-not-saved = The file has not been saved.
file-ready = The file is ready.
file-share = Share it
file-lacks-picture = A picture is not on this device, so the file is without it.
file-bad-picture =
    { $fault ->
        [other-type] A picture in it is not a JPEG or a PNG.
        [too-large] A picture in it is too large.
       *[damaged] A picture in it is damaged.
    }
picture-not-stored = The browser would not store the picture, so it lasts only as long as this tab. Export to keep it.
