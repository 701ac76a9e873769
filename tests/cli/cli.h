#pragma once

#include "app/common/process.h"
#include "engine/io/file_set.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <cstring>
#include <format>

namespace heatprint::test {

class Cli : public testing::Test {
protected:
    /// Runs in the scratch folder, which holds TOY. Returns the exit status.
    int run(const std::string& arguments, const std::string& environment = {}) {
        const std::string command = std::format("cd '{}' && {} '{}' {} >out 2>err", scratch.path().string(),
                                                environment, command_line_program(), arguments);
        const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor)
        out = read_file(scratch / "out");
        err = read_file(scratch / "err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    std::vector<float> array(const std::string& shape, const std::string& name = "a.npy") {
        const std::string bytes = read_file(scratch / name);
        const std::size_t start = bytes.find('\n', 10) + 1;
        EXPECT_EQ(start % 64, 0U);
        EXPECT_THAT(bytes.substr(0, start), testing::HasSubstr("'shape': (" + shape));
        std::vector<float> values((bytes.size() - start) / 4);
        std::memcpy(values.data(), &bytes[start], 4 * values.size());
        return values;
    }

    Scratch scratch;
    std::string toy = scratch.write_toy();
    std::string out;
    std::string err;
};

} // namespace heatprint::test
