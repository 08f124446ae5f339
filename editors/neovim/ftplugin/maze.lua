vim.bo.commentstring = "// %s"
vim.bo.expandtab = true
vim.bo.shiftwidth = 2
vim.b.undo_ftplugin = "setlocal commentstring< expandtab< shiftwidth<"

vim.lsp.inlay_hint.enable(true, { bufnr = 0 })
