#let _module = plugin("mazec_whole.wasm")
#let _colors = ("background", "wall", "floor", "route", "start", "goal", "walk", "text")

#let _listed(value) = if type(value) == array { value } else { (value,) }
#let _is-relative(value) = type(value) in (ratio, relative)
#let _has-ems(value) = type(value) == length and value.em != 0

/// A value as a `style` block writes it. `room` is the width that a ratio is a share of.
#let _written(value, room) = {
  if type(value) == color {
    repr(rgb(value).to-hex())
  } else if _is-relative(value) {
    let whole = value + 0% + 0pt
    _written(whole.ratio * room + whole.length, room)
  } else if type(value) == length {
    str(if _has-ems(value) { value.to-absolute() } else { value }.pt()) + "pt"
  } else if type(value) == str and value.contains(regex("[#(]")) {
    repr(value)
  } else {
    str(value)
  }
}

/// One line of a `style` block, or `none` where the setting is left as the source has it.
#let _entry(name, value, room) = {
  let value = if value == auto {
    if name in ("theme", "stars") { "auto" }
  } else if value == none {
    if name in _colors { "transparent" } else if name in ("margin", "stars") { 0 }
  } else {
    value
  }
  if value not in (none, ()) {
    (if name == "layers" { "show" } else { name }) + " = " + _listed(value).map(it => _written(it, room)).join(" ")
  }
}

#let _ask(source, files, ..request) = {
  let files = files.pairs().map(((name, file)) => (name, bytes(file)))
  let request = (is-fence: type(source) == content, files: files.map(((name, file)) => (name, file.len()))) + request.named()
  let source = bytes(if type(source) == content { source.text } else { source })
  json(_module.typeset(bytes(json.encode(request)), (source, ..files.map(it => it.last())).join()))
}

/// The puzzles of a source, each as a dictionary with its `name`, `title`, `caption` and `steps`.
#let puzzles(source, files: (:)) = _ask(source, files, is-listing: true)

/// Draws each puzzle of a source, or each of its figures. A fault stops the document.
///
/// - source (str, raw, bytes): anything that the command reads, pictures too.
/// - puzzle (str, int, none): only the puzzle with this name.
/// - figure (str, array): only these figures.
/// - files (dictionary): the bytes of each file that an `icon` names.
/// - font (str, bytes, auto): a family that Typst has, or a font file.
/// - warnings (bool): whether warnings stand under the picture, as a plugin can print none.
/// - settings (arguments): those of a `style` block, with `layers` for `show`, which is Typst's word.
#let maze(source, puzzle: none, figure: (), files: (:), font: auto, warnings: true, ..settings) = {
  assert(settings.pos() == (), message: "a maze's settings have names, as in `cell: 5mm`")
  let settings = settings.named() + if type(font) == str { (font: json.encode(font)) }
  let drawn(room) = {
    let reply = _ask(
      source,
      files + if type(font) == bytes { ("": font) },
      settings: settings.pairs().map(((name, value)) => _entry(name, value, room)).filter(it => it != none).join("\n", default: ""),
      figures: if figure in (none, auto) { () } else { _listed(figure) },
      puzzle: if puzzle != none { str(puzzle) },
    )
    if reply.source != none {
      align(start, raw(reply.source, block: true))
    }
    for picture in reply.pictures {
      image(bytes(picture.svg), format: "svg", alt: picture.title)
    }
    for warning in if warnings { reply.warnings } else { () } {
      block(text(size: 8pt, fill: maroon, "warning: " + warning))
    }
  }
  if settings.values().any(_is-relative) {
    layout(size => drawn(size.width))
  } else if settings.values().any(_has-ems) {
    context drawn(0pt)
  } else {
    drawn(0pt)
  }
}

/// `#show: mazes` draws every `maze` block after it. It takes the options of `maze`.
#let mazes(body, ..options) = {
  show raw.where(block: true, lang: "maze"): fence => block(width: 100%, align(center, maze(fence, ..options)))
  body
}
