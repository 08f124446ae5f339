// What a contestant would write for each of the puzzles with rules: one fread, flat arrays inside
// a border, and an int queue or std::priority_queue. Each stops at the goal and prints its cost.
//
//   rules PUZZLE FILE
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <limits>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr char BORDER = '!';

// The rows between the braces of the file's `grid`.
struct Grid {
    std::string cells;
    int width = 0, size = 0, start = 0, goal = 0;
    // Clockwise from the right, and then the diagonals.
    int offsets[8] = {};

    explicit Grid(std::FILE *file) {
        std::fseek(file, 0, SEEK_END);
        std::string text(std::ftell(file), '\0');
        std::rewind(file);
        text.resize(std::fread(&text[0], 1, text.size(), file));
        std::size_t at = text.find("grid {\n") + 7;
        width = static_cast<int>(text.find('\n', at) - at) + 1;
        cells.reserve(text.size() + 2 * width + 2);
        cells.assign(width + 1, BORDER);
        for (; text[at] != '}'; at += width) {
            cells.append(text, at, width - 1).push_back(BORDER);
        }
        start = width + 1;
        goal = static_cast<int>(cells.size()) - 2;
        cells.append(width + 1, BORDER);
        size = static_cast<int>(cells.size());
        const int around[8] = {1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1};
        std::memcpy(offsets, around, sizeof around);
    }

    // The border and `#` come before every other symbol.
    bool is_open(int at) const { return cells[at] > '#'; }
};

// `expand(state, relax)` calls `relax(next, cost)` for each move. A state is `cell * loads + load`.
template <typename Cost, int loads, typename Expand> Cost dijkstra(const Grid &grid, Expand expand) {
    std::vector<Cost> best(grid.size * loads, std::numeric_limits<Cost>::max());
    std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>> heap;
    heap.emplace(best[grid.start * loads] = 0, grid.start * loads);
    while (!heap.empty()) {
        const Cost cost = heap.top().first;
        const int state = heap.top().second;
        heap.pop();
        if (cost > best[state]) continue;
        if (state / loads == grid.goal) return cost;
        expand(state, [&](int next, Cost more) {
            if (cost + more < best[next]) heap.emplace(best[next] = cost + more, next);
        });
    }
    return -1;
}

// `expand(state, steps, visit)` calls `visit(next)` for each move. Returns the steps to each state.
template <typename Expand, typename IsGoal>
std::vector<int> bfs(int states, int start, int &answer, Expand expand, IsGoal is_goal) {
    std::vector<int> steps(states, -1);
    std::queue<int> queue;
    steps[start] = 0;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const int state = queue.front(), further = steps[state] + 1;
        if (is_goal(state)) {
            answer = steps[state];
            break;
        }
        expand(state, further, [&](int next) {
            if (steps[next] < 0) steps[next] = further, queue.push(next);
        });
    }
    return steps;
}

int costs(const Grid &grid) {
    return dijkstra<int, 1>(grid, [&](int at, auto relax) {
        for (int way = 0; way < 4; ++way) {
            const int next = at + grid.offsets[way];
            if (grid.is_open(next)) relax(next, grid.cells[next] - '0');
        }
    });
}

double octile(const Grid &grid) {
    return dijkstra<double, 1>(grid, [&](int at, auto relax) {
        for (int way = 0; way < 4; ++way) {
            const int ahead = grid.offsets[way], aside = grid.offsets[(way + 1) % 4];
            if (!grid.is_open(at + ahead)) continue;
            relax(at + ahead, 1.0);
            if (grid.is_open(at + aside) && grid.is_open(at + ahead + aside)) relax(at + ahead + aside, M_SQRT2);
        }
    });
}

int turns(const Grid &grid) {
    return dijkstra<int, 4>(grid, [&](int state, auto relax) {
        for (const int turn : {0, 1, 3}) {
            const int way = (state + turn) % 4, next = state / 4 + grid.offsets[way];
            if (grid.is_open(next)) relax(next * 4 + way, turn == 0 ? 1 : 1001);
        }
    });
}

int crucible(const Grid &grid) {
    return dijkstra<int, 16>(grid, [&](int state, auto relax) {
        for (const int turn : {0, 1, 3}) {
            const int way = (state + turn) % 4, next = state / 16 + grid.offsets[way];
            const int run = turn == 0 ? state / 4 % 4 + 1 : 1;
            if (run <= 3 && grid.is_open(next)) relax(next * 16 + run * 4 + way, grid.cells[next] - '0');
        }
    });
}

int diagonals(const Grid &grid) {
    int answer = -1;
    const auto expand = [&](int at, int, auto visit) {
        for (const int offset : grid.offsets) {
            if (grid.is_open(at + offset)) visit(at + offset);
        }
    };
    bfs(grid.size, grid.start, answer, expand, [&](int at) { return at == grid.goal; });
    return answer;
}

int breaking(const Grid &grid) {
    constexpr int LOADS = 6;
    int answer = -1;
    const auto expand = [&](int state, int, auto visit) {
        for (int way = 0; way < 4; ++way) {
            const int next = state / LOADS + grid.offsets[way], broken = state % LOADS + !grid.is_open(next);
            if (broken < LOADS && grid.cells[next] != BORDER) visit(next * LOADS + broken);
        }
    };
    bfs(grid.size * LOADS, grid.start * LOADS, answer, expand, [&](int state) { return state / LOADS == grid.goal; });
    return answer;
}

int keys(const Grid &grid) {
    constexpr int SETS = 256;
    int answer = -1;
    const auto expand = [&](int state, int, auto visit) {
        for (int way = 0; way < 4; ++way) {
            const int next = state / SETS + grid.offsets[way], key = grid.cells[next] - 'a';
            if (grid.is_open(next)) visit(next * SETS + (state % SETS | (key >= 0 ? 1 << key : 0)));
        }
    };
    const int end = grid.goal * SETS + SETS - 1;
    bfs(grid.size * SETS, grid.start * SETS, answer, expand, [&](int state) { return state == end; });
    return answer;
}

int fire(const Grid &grid) {
    int answer = -1;
    const auto spread = [&](int at, int, auto visit) {
        for (int way = 0; way < 4; ++way) {
            if (grid.is_open(at + grid.offsets[way])) visit(at + grid.offsets[way]);
        }
    };
    const int source = static_cast<int>(grid.cells.find('F')), start = static_cast<int>(grid.cells.find('S'));
    const std::vector<int> burns = bfs(grid.size, source, answer, spread, [](int) { return false; });
    const auto walk = [&](int at, int steps, auto visit) {
        spread(at, steps, [&](int next) {
            if (burns[next] < 0 || burns[next] > steps) visit(next);
        });
    };
    bfs(grid.size, start, answer, walk, [&](int at) { return at == grid.goal; });
    return answer;
}

} // namespace

int main(int count, char **arguments) {
    std::FILE *file = count == 3 ? std::fopen(arguments[2], "rb") : nullptr;
    if (file == nullptr) return 2;
    const Grid grid(file);
    std::fclose(file);
    const std::string name = arguments[1];
    if (name == "octile") std::printf("%.6f\n", octile(grid));
    const std::pair<const char *, int (*)(const Grid &)> others[] = {
        {"costs", costs},       {"turns", turns}, {"crucible", crucible}, {"diagonals", diagonals},
        {"breaking", breaking}, {"keys", keys},   {"fire", fire}};
    for (const auto &other : others) {
        if (name == other.first) std::printf("%d\n", other.second(grid));
    }
}
