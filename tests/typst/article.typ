#import "@local/mazec:0.1.0": maze, mazes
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
