// What a contestant would write: one fread, plain arrays, and an int queue.
//
//   contest grid FILE   the moves from corner to corner, first in the order D, L, R, U
//   contest walk FILE   the map rebuilt from a move log
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace {

std::vector<char> read_file(const char *path) {
    std::FILE *file = std::fopen(path, "rb");
    if (file == nullptr) {
        std::perror(path);
        std::exit(2);
    }
    std::fseek(file, 0, SEEK_END);
    std::vector<char> text(std::ftell(file) + 1);
    std::rewind(file);
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    std::fclose(file);
    return text;
}

void solve_grid(const std::vector<char> &text) {
    char *after = nullptr;
    const int rows = static_cast<int>(std::strtol(text.data(), &after, 10));
    const int cols = static_cast<int>(std::strtol(after, &after, 10));
    // The rows are used where they lie. Each line break serves as a wall at both sides.
    const char *grid = after + 1;
    const int width = cols + 1, size = rows * width, goal = size - 2;
    const int offsets[4] = {width, -1, 1, -width};

    std::vector<int> distance(size, -1), queue;
    queue.reserve(size);
    distance[goal] = 0;
    queue.push_back(goal);
    for (std::size_t head = 0; head < queue.size() && distance[0] < 0; ++head) {
        const int at = queue[head];
        for (const int offset : offsets) {
            const int next = at + offset;
            if (next >= 0 && next < size && grid[next] == '.' && distance[next] < 0) {
                distance[next] = distance[at] + 1;
                queue.push_back(next);
            }
        }
    }

    std::string moves = distance[0] < 0 ? "-1" : "";
    for (int at = 0; distance[at] > 0;) {
        for (int way = 0; way < 4; ++way) {
            const int next = at + offsets[way];
            if (next >= 0 && next < size && distance[next] == distance[at] - 1) {
                moves += "DLRU"[way];
                at = next;
                break;
            }
        }
    }
    std::puts(moves.c_str());
}

void rebuild_walk(const std::vector<char> &text) {
    const char *moves = std::strchr(text.data(), '\n') + 1;
    const int count = std::atoi(text.data());
    int row = 0, col = 0, top = 0, bottom = 0, left = 0, right = 0;
    const auto step = [&](char move) {
        row += (move == 'D') - (move == 'U');
        col += (move == 'R') - (move == 'L');
    };
    for (int index = 0; index < count; ++index) {
        step(moves[index]);
        top = std::min(top, row), bottom = std::max(bottom, row);
        left = std::min(left, col), right = std::max(right, col);
    }

    // One ring for the walls, and one more for the outside to flow round them.
    enum : char { Unknown, Floor, Wall, Outside };
    const int rows = bottom - top + 5, width = right - left + 5, size = rows * width;
    const int offsets[4] = {width, -1, 1, -width};
    std::vector<char> map(size, Unknown);
    row = 2 - top, col = 2 - left;
    for (int index = 0; index <= count; ++index) {
        const int at = row * width + col;
        map[at] = Floor;
        for (const int offset : offsets) {
            if (map[at + offset] == Unknown) map[at + offset] = Wall;
        }
        step(moves[index]);
    }

    std::vector<int> queue;
    queue.reserve(size);
    map[0] = Outside;
    queue.push_back(0);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int offset : offsets) {
            const int next = queue[head] + offset;
            if (next >= 0 && next < size && map[next] == Unknown) {
                map[next] = Outside;
                queue.push_back(next);
            }
        }
    }

    std::string line;
    for (row = 1; row + 1 < rows; ++row) {
        line.clear();
        for (col = 1; col + 1 < width; ++col) {
            const char cell = map[row * width + col];
            line += cell == Wall || cell == Unknown ? '*' : ' ';
        }
        line.erase(line.find_last_not_of(' ') + 1);
        std::puts(line.c_str());
    }
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 3) {
        std::fputs("usage: contest grid|walk FILE\n", stderr);
        return 2;
    }
    const std::vector<char> text = read_file(argv[2]);
    if (std::strcmp(argv[1], "grid") == 0) {
        solve_grid(text);
    } else {
        rebuild_walk(text);
    }
}
