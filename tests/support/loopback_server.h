#pragma once

#include <functional>
#include <memory>
#include <string>

namespace heatprint::test {

/// A web server on this machine alone, for as long as the object lives.
class LoopbackServer {
public:
    /// `answer` gets the requested path and returns the whole response, headers included.
    explicit LoopbackServer(std::function<std::string(const std::string&)> answer);
    ~LoopbackServer();
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;

    [[nodiscard]] std::string url() const;
    /// A response that promises all of `body`, and brings the first `sent` bytes.
    static std::string ok(const std::string& body, std::size_t sent = std::string::npos);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace heatprint::test
