- id: mazec-check
  name: mazec check
  description: Report the faults in .maze files and in the maze fences of Markdown files.
  entry: mazec check
  language: rust
  files: (?i)\.(maze|md)$

- id: mazec-fmt
  name: mazec fmt
  description: Lay .maze files out in the canonical way.
  entry: mazec fmt
  language: rust
  files: (?i)\.maze$
