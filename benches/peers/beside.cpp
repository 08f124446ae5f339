// What a contestant would write for five more puzzles: a plain breadth-first search or Dijkstra.
// Each stops at the goal and prints its cost, or -1.
//
//   beside PUZZLE FILE
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "grid.h"

namespace {

// `expand(at, relax)` calls `relax(next, cost)` for each move.
template <typename Expand> int dijkstra(const Grid &grid, Expand expand) {
    std::vector<int> best(grid.size, INT_MAX);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> heap;
    heap.emplace(best[grid.start] = 0, grid.start);
    while (!heap.empty()) {
        const int cost = heap.top().first, at = heap.top().second;
        heap.pop();
        if (cost > best[at]) continue;
        if (at == grid.goal) return cost;
        expand(at, [&](int next, int more) {
            if (cost + more < best[next]) heap.emplace(best[next] = cost + more, next);
        });
    }
    return -1;
}

// `expand(state, visit)` calls `visit(next)` for each move. The walker's cell is `state & cell_mask`.
template <typename Expand> int bfs(const Grid &grid, unsigned states, unsigned start, unsigned cell_mask, Expand expand) {
    std::vector<bool> seen(states);
    std::vector<unsigned> level{start}, next;
    seen[start] = true;
    for (int steps = 0; !level.empty(); ++steps, level.swap(next), next.clear()) {
        for (const unsigned state : level) {
            if (static_cast<int>(state & cell_mask) == grid.goal) return steps;
            expand(state, [&](unsigned to) {
                if (!seen[to]) seen[to] = true, next.push_back(to);
            });
        }
    }
    return -1;
}

int hexagons(const Grid &grid) {
    return dijkstra(grid, [&](int at, auto relax) {
        const int w = grid.width, slant = (at - grid.start) / w % 2 == 1 ? 1 : -1;
        for (const int offset : {1, w, -1, -w, w + slant, -w + slant}) {
            if (grid.is_open(at + offset)) relax(at + offset, grid.cells[at + offset] - '0');
        }
    });
}

int portals(const Grid &grid) {
    const int sum = grid.find('P') + static_cast<int>(grid.cells.rfind('P'));
    return dijkstra(grid, [&](int at, auto relax) {
        for (const int offset : grid.offsets) {
            const char symbol = grid.cells[at + offset];
            if (symbol != Grid::BORDER) relax(at + offset, symbol == 'P' ? 1 : symbol - '0');
        }
        if (grid.cells[at] == 'P') relax(sum - at, 1);
    });
}

int numbers(const Grid &grid) {
    return bfs(grid, grid.size, grid.start, ~0U, [&](int at, auto visit) {
        const int row = (at - grid.start) / grid.width, col = (at - grid.start) % grid.width;
        const int length = grid.cells[at] - '0';
        if (col + length < grid.cols) visit(at + length);
        if (row + length < grid.rows) visit(at + length * grid.width);
        if (col >= length) visit(at - length);
        if (row >= length) visit(at - length * grid.width);
    });
}

int rook(const Grid &grid) {
    return bfs(grid, grid.size, grid.start, ~0U, [&](int at, auto visit) {
        for (const int offset : grid.offsets) {
            for (int next = at + offset; grid.is_open(next); next += offset) visit(next);
        }
    });
}

// A state is the cells of the wolf, the bear and the walker, in 10 bits each.
int chasers(const Grid &grid) {
    const auto sign = [](int number) { return (number > 0) - (number < 0); };
    std::vector<short> row(grid.size), col(grid.size);
    for (int at = 1; at < grid.size; ++at) row[at] = (at - 1) / grid.width, col[at] = (at - 1) % grid.width;
    const auto chase = [&](int beast, int prey, bool sideways_first) {
        int ways[2] = {sign(col[prey] - col[beast]), sign(row[prey] - row[beast]) * grid.width};
        if (!sideways_first) std::swap(ways[0], ways[1]);
        if (ways[0] != 0 && grid.is_open(beast + ways[0])) return beast + ways[0];
        return grid.is_open(beast + ways[1]) ? beast + ways[1] : beast;
    };
    const unsigned start = grid.find('W') << 20 | grid.find('B') << 10 | grid.start;
    return bfs(grid, grid.size << 20, start, 1023, [&](unsigned state, auto visit) {
        for (const int offset : grid.offsets) {
            const int next = (state & 1023) + offset;
            if (!grid.is_open(next)) continue;
            const int wolf = chase(state >> 20, next, true), bear = chase(state >> 10 & 1023, next, false);
            if (wolf != next && bear != next) visit(wolf << 20 | bear << 10 | next);
        }
    });
}

} // namespace

int main(int count, char **arguments) {
    if (count != 3) return 2;
    const Grid grid(read_file(arguments[2]));
    const std::pair<std::string, int (*)(const Grid &)> puzzles[] = {
        {"hexagons", hexagons}, {"portals", portals}, {"numbers", numbers}, {"rook", rook}, {"chasers", chasers}};
    for (const auto &puzzle : puzzles) {
        if (puzzle.first == arguments[1]) std::printf("%d\n", puzzle.second(grid));
    }
}
