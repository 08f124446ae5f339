// One contest solution for each mixture of rules. The benchmark builds it with `-DRULES=`, a bit for each rule that
// the puzzle has, so that the others cost nothing. It prints the cost from corner to corner, or -1.
//
//   mixture FILE
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "grid.h"

namespace {

enum Rule { HEX, WRAP, DIAGONALS, LEAP, MUD, TOLL, TURNS, NO_LEFT, ICE, KEYS, BREAK, PORTALS, ARROWS, LEVER, ROWS };

#ifndef RULES
#define RULES 0
#endif
constexpr bool has(Rule rule) { return (RULES >> rule & 1) != 0; }

// A state is a cell and, below it, only those of these that the rules need.
constexpr int WAYS = has(HEX) ? 6 : has(DIAGONALS) ? 8 : 4;
constexpr int HEADINGS = has(TURNS) || has(NO_LEFT) || has(ICE) ? WAYS + 1 : 1;
constexpr int SLIDES = has(ICE) ? 2 : 1, KEY_SETS = has(KEYS) ? 4 : 1, CHARGES = has(BREAK) ? 3 : 1;
constexpr int LEVERS = has(LEVER) ? 2 : 1, LOADS = HEADINGS * SLIDES * KEY_SETS * CHARGES * LEVERS;

struct Walker {
    int at, heading, slides, keys, broken, lever;

    static Walker of(int state) {
        const auto digit = [&](int radix) { return std::exchange(state, state / radix) % radix; };
        const int heading = digit(HEADINGS), slides = digit(SLIDES), keys = digit(KEY_SETS);
        const int broken = digit(CHARGES), lever = digit(LEVERS);
        return {state, heading, slides, keys, broken, lever};
    }

    int state() const {
        return ((((at * LEVERS + lever) * CHARGES + broken) * KEY_SETS + keys) * SLIDES + slides) * HEADINGS + heading;
    }
};

struct Puzzle : Grid {
    int portal_sum = 0;

    explicit Puzzle(const std::string &text) : Grid(text, 2) {
        if (has(PORTALS)) portal_sum = find('P') + static_cast<int>(cells.rfind('P'));
    }

    int row(int at) const { return (at - start) / width; }

    int shifted(int at, int down, int right) const {
        if (!has(WRAP)) return at + down * width + right;
        const int next = at + down * width + right;
        return cells[at + right] != BORDER ? next : next + (right < 0 ? cols : -cols);
    }

    // Clockwise from the right.
    int ahead(int at, int way) const {
        if (has(HEX)) {
            static constexpr int DOWN[6] = {0, 1, 1, 0, -1, -1}, RIGHT[6] = {1, 0, -1, -1, -1, 0};
            return at + DOWN[way] * width + RIGHT[way] + (DOWN[way] != 0 ? row(at) % 2 : 0);
        }
        static constexpr int DOWN[8] = {0, 1, 1, 1, 0, -1, -1, -1}, RIGHT[8] = {1, 1, 0, -1, -1, -1, 0, 1};
        return shifted(at, DOWN[way * 8 / WAYS], RIGHT[way * 8 / WAYS]);
    }

    bool is_shut(const Walker &walker, char symbol) const {
        return symbol == BORDER || (has(LEVER) && symbol == 'g' && walker.lever == 0) ||
               (has(KEYS) && (symbol == 'A' || symbol == 'B') && (walker.keys >> (symbol - 'A') & 1) == 0);
    }

    // A leap and a jump have the way -1.
    template <typename Visit> void land(const Walker &from, int to, int way, Visit visit) const {
        const char symbol = cells[to];
        if (is_shut(from, symbol) || (symbol == '#' && from.broken + 1 >= CHARGES)) return;
        if (has(ROWS) && way == 0 && row(to) % 7 == 3) return;
        const int turn = way < 0 || from.heading == 0 ? 0 : (way - from.heading + 1 + WAYS) % WAYS;
        if (has(NO_LEFT) && turn > WAYS / 2) return;
        Walker next = from;
        next.at = to, next.broken += has(BREAK) && symbol == '#';
        if (has(KEYS) && (symbol == 'a' || symbol == 'b')) next.keys |= 1 << (symbol - 'a');
        if (has(LEVER) && symbol == 'l') next.lever ^= 1;
        if (has(ICE) && way >= 0) {
            const char beyond = cells[ahead(to, way)];
            next.slides = symbol == '_' && beyond != '#' && !is_shut(next, beyond);
        }
        if (has(TURNS) || has(NO_LEFT)) next.heading = way < 0 ? from.heading : way + 1;
        else if (has(ICE)) next.heading = next.slides != 0 ? way + 1 : 0;
        const int cost = has(MUD) && symbol == 'm' ? 4 : 1;
        visit(next.state(), has(TURNS) && turn != 0 ? cost + 2 : has(TOLL) && way == 0 ? cost + 1 : cost);
    }

    template <typename Visit> void expand(int state, Visit visit) const {
        const Walker from = Walker::of(state);
        if (has(ICE) && from.slides != 0) return land(from, ahead(from.at, from.heading - 1), from.heading - 1, visit);
        if (has(ARROWS) && cells[from.at] == '>') return land(from, ahead(from.at, 0), 0, visit);
        for (int way = 0; way < WAYS; ++way) land(from, ahead(from.at, way), way, visit);
        if (has(PORTALS) && cells[from.at] == 'P') land(from, portal_sum - from.at, -1, visit);
        if (!has(LEAP)) return;
        for (const int way : {-2, 2}) land(from, shifted(from.at, way, 0), -1, visit), land(from, shifted(from.at, 0, way), -1, visit);
    }
};

int bfs(const Puzzle &puzzle) {
    std::vector<bool> seen(static_cast<std::size_t>(puzzle.size) * LOADS);
    std::vector<int> level{puzzle.start * LOADS}, next;
    seen[level[0]] = true;
    for (int steps = 0; !level.empty(); ++steps, level.swap(next), next.clear()) {
        for (const int state : level) {
            if (state / LOADS == puzzle.goal) return steps;
            puzzle.expand(state, [&](int to, int) {
                if (!seen[to]) seen[to] = true, next.push_back(to);
            });
        }
    }
    return -1;
}

int dijkstra(const Puzzle &puzzle) {
    std::vector<int> best(static_cast<std::size_t>(puzzle.size) * LOADS, INT_MAX);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> heap;
    heap.emplace(best[puzzle.start * LOADS] = 0, puzzle.start * LOADS);
    while (!heap.empty()) {
        const int cost = heap.top().first, state = heap.top().second;
        heap.pop();
        if (cost > best[state]) continue;
        if (state / LOADS == puzzle.goal) return cost;
        puzzle.expand(state, [&](int next, int more) {
            if (cost + more < best[next]) heap.emplace(best[next] = cost + more, next);
        });
    }
    return -1;
}

} // namespace

int main(int count, char **arguments) {
    if (count != 2) return 2;
    const Puzzle puzzle(read_file(arguments[1]));
    std::printf("%d\n", has(MUD) || has(TOLL) || has(TURNS) ? dijkstra(puzzle) : bfs(puzzle));
}
