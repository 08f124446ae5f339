// What a contestant would write for each of the nine puzzles with other moves, boards and pieces: one
// fread, a flat array inside a border, and a breadth-first search with a bit for each state.
// Each stops at the goal and prints its cost, or -1.
//
//   boards PUZZLE FILE
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace {

// Wide enough for a knight.
constexpr int BORDER = 2;

// The rows of the file's `grid`, or of its `level` blocks, with a level of walls below and above those.
struct Grid {
    std::string cells;
    int width = 0, level = 0, size = 0, start = 0, goal = 0;
    int offsets[4] = {};

    explicit Grid(const std::string &text) {
        const bool has_levels = text.find("level {\n") != std::string::npos;
        const std::string opening = has_levels ? "level {\n" : "grid {\n";
        cells.reserve(text.size() + text.size() / 8);
        for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            const int cols = static_cast<int>(text.find('\n', at) - at);
            width = cols + BORDER;
            if (level == 0) {
                level = (static_cast<int>(text.find('}', at) - at) / (cols + 1) + BORDER) * width;
                cells.append((has_levels ? level : 0) + BORDER * width + BORDER, '#');
                start = static_cast<int>(cells.size());
            }
            for (; text[at] != '}'; at += cols + 1) cells.append(text, at, cols).append(BORDER, '#');
            goal = static_cast<int>(cells.size()) - BORDER - 1;
            cells.append(BORDER * width, '#');
        }
        cells.append((has_levels ? level : 0) + BORDER, '#');
        size = static_cast<int>(cells.size());
        offsets[0] = 1, offsets[1] = width, offsets[2] = -1, offsets[3] = -width;
    }

    bool is_open(int at) const { return cells[at] != '#'; }
    int find(char symbol) const { return static_cast<int>(cells.find(symbol)); }
};

// `expand(state, visit)` calls `visit(next)` for each move. `is_new(state)` marks a state as seen.
template <typename State, typename IsNew, typename Expand, typename IsGoal>
int search(State start, IsNew is_new, Expand expand, IsGoal is_goal) {
    std::vector<State> level{start}, next;
    is_new(start);
    for (int steps = 0; !level.empty(); ++steps, level.swap(next), next.clear()) {
        for (const State &state : level) {
            if (is_goal(state)) return steps;
            expand(state, [&](State to) {
                if (is_new(to)) next.push_back(to);
            });
        }
    }
    return -1;
}

template <typename Expand, typename IsGoal> int bfs(int states, int start, Expand expand, IsGoal is_goal) {
    std::vector<std::uint64_t> seen(states / 64 + 1);
    const auto is_new = [&](unsigned state) {
        if (seen[state / 64] >> (state % 64) & 1) return false;
        seen[state / 64] |= std::uint64_t{1} << (state % 64);
        return true;
    };
    return search(start, is_new, expand, is_goal);
}

// For a puzzle whose states are its cells.
template <typename Expand> int over_cells(const Grid &grid, Expand expand) {
    const auto onto_floor = [&](int at, auto visit) {
        expand(at, [&](int next) {
            if (grid.is_open(next)) visit(next);
        });
    };
    return bfs(grid.size, grid.start, onto_floor, [&](int at) { return at == grid.goal; });
}

int knight(const Grid &grid) {
    const int w = grid.width, leaps[8] = {-2 * w - 1, -2 * w + 1, -w - 2, -w + 2, w - 2, w + 2, 2 * w - 1, 2 * w + 1};
    return over_cells(grid, [&](int at, auto visit) {
        for (const int leap : leaps) visit(at + leap);
    });
}

int portals(const Grid &grid) {
    int sums[2] = {};
    for (int pair = 0; pair < 2; ++pair) sums[pair] = grid.find('P' + pair) + static_cast<int>(grid.cells.rfind('P' + pair));
    return over_cells(grid, [&](int at, auto visit) {
        for (const int offset : grid.offsets) visit(at + offset);
        if (grid.cells[at] >= 'P') visit(sums[grid.cells[at] - 'P'] - at);
    });
}

int rows(const Grid &grid) {
    return over_cells(grid, [&](int at, auto visit) {
        if ((at - grid.start) / grid.width % 7 != 3) visit(at + 1);
        for (int way = 1; way < 4; ++way) visit(at + grid.offsets[way]);
    });
}

int hexagons(const Grid &grid) {
    return over_cells(grid, [&](int at, auto visit) {
        const int slant = (at - grid.start) / grid.width % 2 == 1 ? 1 : -1;
        for (const int offset : grid.offsets) visit(at + offset);
        visit(at + grid.width + slant);
        visit(at - grid.width + slant);
    });
}

int levels(const Grid &grid) {
    return over_cells(grid, [&](int at, auto visit) {
        for (const int offset : grid.offsets) visit(at + offset);
        visit(at + grid.level);
        visit(at - grid.level);
    });
}

// A state is `cell * 8 + way`, where 4 is at rest.
int ice(const Grid &grid) {
    const auto expand = [&](int state, auto visit) {
        const auto go = [&](int way) {
            const int next = state / 8 + grid.offsets[way];
            if (!grid.is_open(next)) return;
            const bool slides = grid.cells[next] == '_' && grid.is_open(next + grid.offsets[way]);
            visit(next * 8 + (slides ? way : 4));
        };
        if (state % 8 < 4) return go(state % 8);
        for (int way = 0; way < 4; ++way) go(way);
    };
    return bfs(grid.size * 8, grid.start * 8 + 4, expand, [&](int state) { return state / 8 == grid.goal; });
}

// A state is the coins taken, above 14 bits for the cell.
int coins(const Grid &grid) {
    constexpr int BITS = 14, CELL = (1 << BITS) - 1;
    std::vector<int> coin(grid.size);
    int count = 0;
    for (int at = 0; at < grid.size; ++at) coin[at] = grid.cells[at] == 'o' ? 1 << (BITS + count++) : 0;
    const auto expand = [&](int state, auto visit) {
        for (const int offset : grid.offsets) {
            const int next = (state & CELL) + offset;
            if (grid.is_open(next)) visit((state + offset) | coin[next]);
        }
    };
    const int end = ((1 << count) - 1) << BITS | grid.goal;
    return bfs(1 << (BITS + count), grid.start, expand, [&](int state) { return state == end; });
}

// A state is the minotaur's cell, above 14 bits for the walker's.
int theseus(const Grid &grid) {
    constexpr int BITS = 14, CELL = (1 << BITS) - 1;
    std::vector<short> row(grid.size), col(grid.size);
    for (int at = 0; at < grid.size; ++at) row[at] = (at - BORDER) / grid.width, col[at] = (at + grid.width - BORDER) % grid.width;
    const auto chase = [&](int beast, int prey) {
        const int across = (col[prey] > col[beast]) - (col[prey] < col[beast]);
        if (across != 0 && grid.is_open(beast + across)) return beast + across;
        const int down = ((row[prey] > row[beast]) - (row[prey] < row[beast])) * grid.width;
        return grid.is_open(beast + down) ? beast + down : beast;
    };
    const auto expand = [&](int state, auto visit) {
        for (int way = 0; way < 5; ++way) {
            const int next = (state & CELL) + (way < 4 ? grid.offsets[way] : 0);
            if (!grid.is_open(next)) continue;
            const int beast = next == grid.goal ? state >> BITS : chase(chase(state >> BITS, next), next);
            if (beast != next) visit(beast << BITS | next);
        }
    };
    return bfs(grid.size << BITS, grid.find('M') << BITS | grid.start, expand, [&](int state) { return (state & CELL) == grid.goal; });
}

// A state is a bit for each box, above 6 bits for the walker, so the level may have 58 cells of floor.
// States are kept in an open hash table, and none is pruned.
int sokoban(const Grid &grid) {
    using State = std::uint64_t;
    std::vector<int> rank(grid.size, -1), places;
    State start = 0, targets = 0;
    for (int at = 0; at < grid.size; ++at) {
        if (!grid.is_open(at)) continue;
        rank[at] = static_cast<int>(places.size());
        places.push_back(at);
        if (grid.cells[at] == '@') start |= rank[at];
        if (grid.cells[at] == '$') start |= State{64} << rank[at];
        if (grid.cells[at] == '.') targets |= State{64} << rank[at];
    }
    constexpr int BITS = 23;
    std::vector<State> table(1 << BITS);
    const auto is_new = [&](State state) {
        std::size_t slot = state * 0x9e3779b97f4a7c15 >> (64 - BITS);
        while (table[slot] != 0 && table[slot] != state) slot = (slot + 1) % table.size();
        return std::exchange(table[slot], state) == 0;
    };
    const auto expand = [&](State state, auto visit) {
        const State boxes = state & ~State{63};
        for (const int offset : grid.offsets) {
            const int next = rank[places[state & 63] + offset];
            if (next < 0) continue;
            if (!(boxes >> 6 >> next & 1)) {
                visit(boxes | next);
                continue;
            }
            const int beyond = rank[places[next] + offset];
            if (beyond >= 0 && !(boxes >> 6 >> beyond & 1)) visit((boxes ^ State{64} << next) | State{64} << beyond | next);
        }
    };
    return search(start, is_new, expand, [&](State state) { return (state & ~State{63}) == targets; });
}

} // namespace

int main(int count, char **arguments) {
    std::FILE *file = count == 3 ? std::fopen(arguments[2], "rb") : nullptr;
    if (file == nullptr) return 2;
    std::fseek(file, 0, SEEK_END);
    std::string text(std::ftell(file), '\0');
    std::rewind(file);
    text.resize(std::fread(&text[0], 1, text.size(), file));
    std::fclose(file);
    const Grid grid(text);
    const std::pair<std::string, int (*)(const Grid &)> puzzles[] = {
        {"knight", knight}, {"portals", portals}, {"rows", rows},       {"ice", ice},        {"hexagons", hexagons},
        {"levels", levels}, {"coins", coins},     {"theseus", theseus}, {"sokoban", sokoban}};
    for (const auto &puzzle : puzzles) {
        if (puzzle.first == arguments[1]) std::printf("%d\n", puzzle.second(grid));
    }
}
