#let _module = plugin("mazec_whole.wasm")

#let _listed(value) = if type(value) == array { value } else { (value,) }

/// A value as a `style` block writes it.
#let _written(value) = {
  if type(value) == color {
    repr(rgb(value).to-hex())
  } else if type(value) == length {
    str(value.pt()) + "pt"
  } else {
    str(value)
  }
}

/// Draws each puzzle of a source, or each of its figures. A fault stops the document.
///
/// - source (str, raw, bytes): anything that the command reads, pictures too.
/// - figure (str, array): only these figures.
/// - warnings (bool): whether warnings stand under the picture, as a plugin can print none.
/// - settings (arguments): those of a `style` block, with `layers` for `show`, which is Typst's word.
#let maze(source, figure: (), warnings: true, ..settings) = {
  assert(settings.pos() == (), message: "a maze's settings have names, as in `cell: 5mm`")
  let entry((name, value)) = {
    (if name == "layers" { "show" } else { name }) + " = " + _listed(value).map(_written).join(" ")
  }
  let request = (settings: settings.named().pairs().map(entry).join("\n", default: ""), figures: _listed(figure))
  let file = bytes(if type(source) == content { source.text } else { source })
  let reply = json(_module.typeset(bytes(json.encode(request)), file))
  for picture in reply.pictures {
    image(bytes(picture.svg), format: "svg", alt: picture.title)
  }
  if warnings {
    for warning in reply.warnings {
      block(text(size: 8pt, fill: maroon, "warning: " + warning))
    }
  }
}

/// `#show: mazes` draws every `maze` block after it. It takes the options of `maze`.
#let mazes(body, ..options) = {
  show raw.where(block: true, lang: "maze"): fence => block(width: 100%, align(center, maze(fence, ..options)))
  body
}
