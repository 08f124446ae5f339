#import "@local/mazec:0.1.0": maze, mazes, puzzles
#set page(paper: "a5")
#show: mazes.with(cell: 7mm)

= Three ways to a picture

```maze
title "The vault"
legend { a = key, A = door }
grid {
  a . S . A
  # . # # G
}
expect steps 7
```

#figure(
  maze("S..#\n.#..\n...G", cell: 9mm, route: blue, layers: ("axes", "distances")),
  caption: [With settings],
) <settings>

#maze(read("/examples/lesson.maze"), figure: "question", width: 5cm)

// The pictures are there, at the size that was asked for.
#context assert.eq(query(image).map(it => it.alt).first(), "The vault")
#context assert.eq(query(image).len(), 3)
#context assert(calc.abs(measure(maze("S.G", width: 4cm)).width - 4cm) < 0.1mm)

// Natural values.
#context assert(calc.abs(measure(maze("S.G", width: 100%), width: 5cm).width - 5cm) < 0.1mm)
#context assert(calc.abs(measure(maze("S.G", width: 10em)).width - 10 * text.size) < 0.1mm)
#context assert(calc.abs(measure(maze("S.G", cell: 1cm, margin: none, background: none, route: "#d33", theme: auto, dpi: auto)).width - 3cm) < 0.1mm)

// A fence's own settings win.
#context assert(calc.abs(measure(maze(raw("width=2cm hide=route,marks\nS.G"), width: 4cm)).width - 2cm) < 0.1mm)

// Puzzles one by one.
#let two = "puzzle short { title \"One\"\ngrid { SG } }\npuzzle long { grid { S..G } }"
#assert.eq(puzzles(two).map(it => (it.name, it.title, it.steps)), (("short", "One", 1), ("long", none, 3)))
#context assert(calc.abs(measure(maze(two, puzzle: "long", cell: 1cm, margin: 0)).width - 4cm) < 0.1mm)
