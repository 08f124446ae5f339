// What an expert would write for small puzzles with many states, each with the insight that it is known for.
// Each prints its cost, or -1.
//
//   expert PUZZLE FILE
#include <algorithm>
#include <climits>
#include <cstdint>
#include <functional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

#include "grid.h"

namespace {

constexpr int FAR = INT_MAX / 2;

// The steps from a cell to each other. It goes on from a cell only if `is_passed` accepts that.
template <typename IsPassed> std::vector<int> steps_from(const Grid &grid, int source, IsPassed is_passed) {
    std::vector<int> steps(grid.size, FAR), queue{source};
    steps[source] = 0;
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const int offset : grid.offsets) {
            const int next = queue[done] + offset;
            if (!grid.is_open(next) || steps[next] < FAR) continue;
            steps[next] = steps[queue[done]] + 1;
            if (is_passed(next)) queue.push_back(next);
        }
    }
    return steps;
}

// Dijkstra among the cells that are no plain floor. `enter(bits, symbol)` gives the next bits, or -1 if the cell is shut.
template <typename Enter, typename IsDone> int among_special_cells(const Grid &grid, Enter enter, IsDone is_done) {
    const auto is_floor = [&](int at) { return grid.cells[at] == '.' && at != grid.goal; };
    std::vector<int> places{grid.start};
    for (int at = grid.start + 1; at < grid.size; ++at) {
        if (grid.is_open(at) && !is_floor(at)) places.push_back(at);
    }
    std::vector<std::vector<std::pair<int, int>>> ways(places.size());
    for (std::size_t from = 0; from < places.size(); ++from) {
        const std::vector<int> steps = steps_from(grid, places[from], is_floor);
        for (std::size_t to = 1; to < places.size(); ++to) {
            if (to != from && steps[places[to]] < FAR) ways[from].emplace_back(to, steps[places[to]]);
        }
        // A lever can be pulled again by stepping off it and back.
        const auto is_beside = [&](int offset) { return is_floor(places[from] + offset); };
        if (from > 0 && std::any_of(grid.offsets, grid.offsets + 4, is_beside)) ways[from].emplace_back(from, 2);
    }
    using Entry = std::pair<int, std::int64_t>;
    std::unordered_map<std::int64_t, int> best{{0, 0}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    for (heap.emplace(0, 0); !heap.empty();) {
        const Entry entry = heap.top();
        heap.pop();
        if (entry.first > best[entry.second]) continue;
        const int place = entry.second & 255, bits = static_cast<int>(entry.second >> 8);
        if (places[place] == grid.goal && is_done(bits)) return entry.first;
        for (const auto &way : ways[place]) {
            const std::int64_t next = enter(bits, grid.cells[places[way.first]]);
            if (next < 0) continue;
            int &known = best.try_emplace(next << 8 | way.first, FAR).first->second;
            if (entry.first + way.second < known) heap.emplace(known = entry.first + way.second, next << 8 | way.first);
        }
    }
    return -1;
}

int keys(const Grid &grid) {
    const auto enter = [](int held, char symbol) {
        if (symbol >= 'a') return held | 1 << (symbol - 'a');
        return symbol == '.' || (held & 1U << (symbol - 'A')) != 0 ? held : -1;
    };
    return among_special_cells(grid, enter, [](int held) { return held == (1 << 26) - 1; });
}

int levers(const Grid &grid) {
    const auto enter = [](int pulled, char symbol) {
        if (symbol >= 'a') return pulled ^ 1 << (symbol - 'a');
        return symbol == '.' || (pulled & 1U << (symbol - 'A')) != 0 ? pulled : -1;
    };
    return among_special_cells(grid, enter, [](int) { return true; });
}

// Held and Karp's table.
int coins(const Grid &grid) {
    std::vector<int> places;
    for (int at = 0; at < grid.size; ++at) {
        if (grid.cells[at] == 'o') places.push_back(at);
    }
    const int count = static_cast<int>(places.size());
    std::vector<int> apart(count * count), to_goal(count), best(static_cast<std::size_t>(count) << count, FAR);
    for (int coin = 0; coin < count; ++coin) {
        const std::vector<int> steps = steps_from(grid, places[coin], [](int) { return true; });
        for (int other = 0; other < count; ++other) apart[coin * count + other] = steps[places[other]];
        best[(count << coin) + coin] = steps[grid.start], to_goal[coin] = steps[grid.goal];
    }
    for (int taken = 3; taken < 1 << count; ++taken) {
        for (int rest = (taken & (taken - 1)) != 0 ? taken : 0; rest != 0; rest &= rest - 1) {
            const int last = __builtin_ctz(rest), before = taken ^ 1 << last;
            int least = FAR;
            for (int others = before; others != 0; others &= others - 1) {
                const int other = __builtin_ctz(others);
                least = std::min(least, best[before * count + other] + apart[last * count + other]);
            }
            best[taken * count + last] = least;
        }
    }
    int least = FAR;
    for (int last = 0; last < count; ++last) least = std::min(least, best[((1 << count) - 1) * count + last] + to_goal[last]);
    return least < FAR ? least : -1;
}

// Breadth first, coming back to a cell only with more left. `spend(left, symbol)` gives what is left after a move.
template <typename Spend> int with_more_left(const Grid &grid, int first, Spend spend) {
    std::vector<int> most(grid.size, -1);
    std::vector<std::pair<int, int>> level{{grid.start, most[grid.start] = first}}, next;
    for (int steps = 0; !level.empty(); ++steps, level.swap(next), next.clear()) {
        for (const auto &state : level) {
            if (state.first == grid.goal) return steps;
            for (const int offset : grid.offsets) {
                const int to = state.first + offset, left = spend(state.second, grid.cells[to]);
                if (grid.cells[to] != Grid::BORDER && left > most[to]) next.emplace_back(to, most[to] = left);
            }
        }
    }
    return -1;
}

int tank(const Grid &grid) {
    return with_more_left(grid, 200, [](int fuel, char symbol) { return symbol == '#' ? -1 : symbol == 'p' ? 200 : fuel - 1; });
}

int charges(const Grid &grid) {
    return with_more_left(grid, 120, [](int left, char symbol) { return left - (symbol == '#'); });
}

} // namespace

int main(int count, char **arguments) {
    if (count != 3) return 2;
    const Grid grid(read_file(arguments[2]));
    const std::pair<std::string, int (*)(const Grid &)> puzzles[] = {
        {"keys", keys}, {"levers", levers}, {"coins", coins}, {"tank", tank}, {"charges", charges}};
    for (const auto &puzzle : puzzles) {
        if (puzzle.first == arguments[1]) std::printf("%d\n", puzzle.second(grid));
    }
}
