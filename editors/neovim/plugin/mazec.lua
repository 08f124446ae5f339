vim.lsp.enable("mazec")
