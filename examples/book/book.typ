// A complete small book. Build it with `typst compile book.typ`.
#import "@local/mazec:0.1.0": maze, puzzles

#let source = read("puzzles.maze")
#let files = ("mouse", "cheese").map(name => (name + ".svg", read(name + ".svg"))).to-dict()
#let entries = puzzles(source, files: files)
#let drawn = maze.with(source, files: files, theme: "print")

#set document(title: "Pip Finds the Cheese")
#set page(width: 6in, height: 9in, margin: (inside: 0.75in, outside: 0.6in, y: 0.75in))
#set text(size: 13pt)
#show heading: set block(below: 1em)

#align(center + horizon)[
  #text(size: 32pt, weight: "bold")[Pip Finds \ the Cheese]
  #v(1cm)
  #grid(columns: 2, gutter: 1cm, ..files.values().map(file => image(bytes(file), width: 3cm)))
  #v(1cm)
  Six mazes, from easy to hard
]

#set page(numbering: "1")
= Before you begin

Pip is a mouse with a very good nose and a very poor sense of direction. Somewhere in each of these places lies a piece of cheese.

Take a pencil, begin at Pip, and draw a line to the cheese. You may not cross a wall. The more stars a maze has, the harder it is.
If you get stuck, the answers are at the back.

#v(1cm)
#outline(title: [The mazes])

#for (index, entry) in entries.enumerate() {
  pagebreak()
  heading[#(index + 1). #entry.title]
  entry.caption
  // The first two have few cells, and the last is too tall for the full width.
  let width = (75%, 75%, 100%, 100%, 100%, 88%).at(index)
  align(center + horizon, drawn(puzzle: entry.name, width: width, hide: ("route", "title"), wall-width: 0.8mm, text-size: 13pt))
}

#pagebreak()
= Answers

#grid(
  columns: (1fr, 1fr),
  gutter: 4mm,
  align: center + bottom,
  ..entries
    .enumerate()
    .map(((index, entry)) => [
      #drawn(puzzle: entry.name, width: 54mm, hide: "title", stars: none, text-size: 7pt)
      #v(-3mm)
      #text(size: 9pt)[#(index + 1). #entry.title, in #entry.steps steps]
    ]),
)
