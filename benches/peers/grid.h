// The rows of a file's first `grid`, in one flat array inside a border of walls.
#pragma once
#include <cstdio>
#include <string>

inline std::string read_file(const char *path) {
    std::FILE *file = std::fopen(path, "rb");
    if (file == nullptr) return {};
    std::fseek(file, 0, SEEK_END);
    std::string text(std::ftell(file), '\0');
    std::rewind(file);
    text.resize(std::fread(&text[0], 1, text.size(), file));
    std::fclose(file);
    return text;
}

struct Grid {
    // It comes before `#`, which comes before every other symbol.
    static constexpr char BORDER = '!';
    std::string cells;
    int rows = 0, cols = 0, width = 0, size = 0, start = 0, goal = 0;
    // Clockwise from the right.
    int offsets[4] = {};

    explicit Grid(const std::string &text, int border = 1) {
        std::size_t at = text.find("grid {\n") + 7;
        cols = static_cast<int>(text.find('\n', at) - at);
        width = cols + border;
        start = border * width + border;
        cells.reserve(text.size() + text.size() / 8);
        cells.assign(start, BORDER);
        for (; text[at] != '}'; at += cols + 1, ++rows) cells.append(text, at, cols).append(border, BORDER);
        goal = static_cast<int>(cells.size()) - border - 1;
        cells.append(start, BORDER);
        size = static_cast<int>(cells.size());
        offsets[0] = 1, offsets[1] = width, offsets[2] = -1, offsets[3] = -width;
    }

    bool is_open(int at) const { return cells[at] > '#'; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
};
