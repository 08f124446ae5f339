if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax iskeyword @,48-57,_,-

syntax keyword mazeKeyword title caption use legend start goal origin prefer expect allow diagonals board wrap
syntax keyword mazeKeyword rebuild bumps style label shade outline arrow note measure icon backdrop word fill figure puzzle layout
syntax keyword mazeWord steps moves unique solvable unsolvable connected needs arrives shortest doors keys cut-corners
syntax keyword mazeWord levels rows cols dead-ends turns choices wrong-turns deepest difficulty best-routes
syntax keyword mazeWord route walked enclosed when sum least most reached farthest regions largest-region traps
syntax keyword mazeWord sokoban ice theseus coins knight no-left-turns number-maze ricochet rush-hour tilt shape
syntax keyword mazeWord with cost value numbers edge anywhere
syntax keyword mazeWord forward backward turn nothing thin
syntax keyword mazeWord wall floor key door portal oneway outside stairs bridge
syntax match mazeNumber /\<\d\+\>/
syntax match mazeNumber /#\x\{3,8}\>/
syntax region mazeString start=/"/ skip=/\\./ end=/"/ oneline
syntax match mazeComment "//.*"

" The server colours the cells, since only it knows the legend and the route.
syntax region mazeGrid matchgroup=mazeKeyword start=/\<\%(grid\|level\)\_s*{/ end=/}/ contains=mazeComment,mazeBraces
syntax region mazeBraces start=/{/ end=/}/ contained contains=mazeComment,mazeBraces
syntax region mazeWalk matchgroup=mazeKeyword start=/\<walk\_s*{/ end=/}/ contains=mazeComment,mazeCount
syntax match mazeCount /\d\+/ contained
syntax region mazeRules matchgroup=mazeKeyword start=/\<rules\_s*{/ end=/}/ contains=mazeComment,mazeString,mazeOperand,mazeRule,mazeTerm
syntax keyword mazeRule contained counter let forbid cost set finish facing leap action stride slide break spread
syntax keyword mazeRule contained euclidean wall lose take drop push glide until steer play when if then else and or not is has holds all on at
syntax keyword mazeTerm contained rows cols cell here from to ahead behind mover lengthwise move last turn angle first sliding abs min max
syntax keyword mazeTerm contained distance clear count along against mirrored toward
syntax match mazeTerm /\.\a\+/ contained
syntax match mazeOperand /\w\@<!\d\+/ contained
syntax sync fromstart

highlight default link mazeKeyword Keyword
highlight default link mazeRule Statement
highlight default link mazeTerm Identifier
highlight default link mazeOperand Number
highlight default link mazeWord Constant
highlight default link mazeNumber Number
highlight default link mazeCount Number
highlight default link mazeString String
highlight default link mazeComment Comment

highlight default link @lsp.type.wall.maze Normal
highlight default link @lsp.type.floor.maze NonText
highlight default link @lsp.type.route.maze Search
highlight default link @lsp.type.mark.maze IncSearch
highlight default link @lsp.type.rule.maze Special
highlight default link @lsp.type.terrain.maze String

let b:current_syntax = 'maze'
