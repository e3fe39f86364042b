## A file that has not got through the share sheet

file-not-saved = The file has not been saved.
file-ready = The file is ready.
file-share = Share it
