vim.filetype.add({ extension = { maze = "maze" } })
