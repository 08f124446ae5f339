// Puzzles in which the player moves pieces, as a contestant would solve them: a search with a hash set.
// Each prints its fewest moves, or -1.
//
//   pieces PUZZLE FILE
#include <algorithm>
#include <cstdint>
#include <map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "grid.h"

namespace {

// `expand` passes each state that is one move on to its second argument.
template <typename State, typename IsSolved, typename Expand>
int fewest_moves(const State &start, IsSolved is_solved, Expand expand) {
    std::unordered_set<State> seen{start};
    std::vector<State> layer{start};
    for (int moves = 0; !layer.empty(); ++moves) {
        if (std::any_of(layer.begin(), layer.end(), is_solved)) return moves;
        std::vector<State> next;
        for (const State &state : layer) {
            expand(state, [&](const State &found) {
                if (seen.insert(found).second) next.push_back(found);
            });
        }
        layer = std::move(next);
    }
    return -1;
}

// A state has a byte for each block's first cell. Sets of cells are masks, so the grid and its border must fit in 64 bits.
int blocks(const Grid &grid, bool are_cars, int goal) {
    std::map<char, std::uint64_t> drawn;
    std::uint64_t walls = 0;
    for (int at = 0; at < 64; ++at) {
        if (at >= grid.size || !grid.is_open(at)) walls |= 1ULL << at;
        else if (grid.cells[at] != 'o') drawn[grid.cells[at]] |= 1ULL << at;
    }
    // The red block comes first, and then the others by outline, so that alike ones can be sorted.
    std::vector<std::pair<std::uint64_t, char>> pieces;
    for (const auto &block : drawn) {
        const int first = __builtin_ctzll(block.second);
        pieces.emplace_back(block.second >> first, static_cast<char>(first));
    }
    std::sort(pieces.begin() + 1, pieces.end());
    std::string start;
    for (const auto &piece : pieces) start += piece.second;
    const auto expand = [&](const std::string &state, auto visit) {
        std::uint64_t taken = walls;
        for (std::size_t index = 0; index < pieces.size(); ++index) taken |= pieces[index].first << state[index];
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const std::uint64_t outline = pieces[index].first, others = taken ^ (outline << state[index]);
            std::size_t first = index, last = index + 1;
            while (first > 1 && pieces[first - 1].first == outline) --first;
            while (index > 0 && last < pieces.size() && pieces[last].first == outline) ++last;
            for (const int offset : grid.offsets) {
                if (are_cars && ((outline & 2) != 0) != (offset == 1 || offset == -1)) continue;
                for (int at = state[index] + offset; ((outline << at) & others) == 0; at += offset) {
                    std::string next = state;
                    next[index] = static_cast<char>(at);
                    std::sort(next.begin() + first, next.begin() + last);
                    visit(next);
                    if (!are_cars) break;
                }
            }
        }
    };
    return fewest_moves(start, [&](const std::string &state) { return state[0] == goal; }, expand);
}

// A state has 16 bits for each of four robots, with the red one lowest.
int ricochet(const Grid &grid) {
    const auto packed = [](int *robots) {
        std::sort(robots + 1, robots + 4);
        std::uint64_t state = 0;
        for (int index = 0; index < 4; ++index) state |= static_cast<std::uint64_t>(robots[index]) << 16 * index;
        return state;
    };
    int first[4] = {grid.find('R')};
    for (int at = 0, count = 1; at < grid.size && count < 4; ++at) {
        if (grid.cells[at] == 'b') first[count++] = at;
    }
    const auto expand = [&](std::uint64_t state, auto visit) {
        for (int moved = 0; moved < 4; ++moved) {
            for (const int offset : grid.offsets) {
                int robots[4];
                for (int index = 0; index < 4; ++index) robots[index] = (state >> 16 * index) & 0xffff;
                int at = robots[moved];
                while (grid.is_open(at + offset) && std::find(robots, robots + 4, at + offset) == robots + 4) at += offset;
                if (at == robots[moved]) continue;
                robots[moved] = at;
                visit(packed(robots));
            }
        }
    };
    const std::uint64_t target = grid.find('t');
    return fewest_moves(packed(first), [&](std::uint64_t state) { return (state & 0xffff) == target; }, expand);
}

} // namespace

int main(int count, char **arguments) {
    if (count != 3) return 2;
    const Grid grid(read_file(arguments[2]));
    const std::string puzzle = arguments[1];
    if (puzzle == "cars") std::printf("%d\n", blocks(grid, true, grid.start + 2 * grid.width + 4));
    if (puzzle == "klotski") std::printf("%d\n", blocks(grid, false, grid.start + 3 * grid.width + 1));
    if (puzzle == "ricochet") std::printf("%d\n", ricochet(grid));
}
