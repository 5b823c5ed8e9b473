"""The older encodings that a spreadsheet's plain “CSV” is in. The file does not say, so the teacher does."""

# By the labels of the web's Encoding Standard.
ENCODINGS = {
    "windows-1252": "Western European",
    "macintosh": "Western European, from an old Excel for Mac",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-1250": "Central European",
    "gb18030": "Chinese, simplified",
    "big5": "Chinese, traditional",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1255": "Hebrew",
    "shift_jis": "Japanese",
    "euc-kr": "Korean",
    "windows-1254": "Turkish",
}
