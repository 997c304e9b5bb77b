from deadend.files.json_file import Content as Content
from deadend.files.json_file import JsonFile as JsonFile
