#include "tests/support/loopback_server.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include <thread>

namespace heatprint::test {

namespace asio = boost::asio;
using asio::ip::tcp;

struct LoopbackServer::State {
    std::function<std::string(const std::string&)> answer;
    asio::io_context context{1};
    tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
    std::jthread thread;

    void accept() {
        acceptor.async_accept([this](boost::system::error_code error, tcp::socket socket) {
            std::string request;
            asio::read_until(socket, asio::dynamic_buffer(request), "\r\n\r\n", error);
            if (!error)
                asio::write(socket, asio::buffer(answer(request.substr(4, request.find(' ', 4) - 4))), error);
            accept();
        });
    }
};

LoopbackServer::LoopbackServer(std::function<std::string(const std::string&)> answer)
    : state_(std::make_unique<State>()) {
    state_->answer = std::move(answer);
    state_->accept();
    state_->thread = std::jthread([this] { state_->context.run(); });
}

LoopbackServer::~LoopbackServer() {
    state_->context.stop();
    state_->thread.join();
}

std::string LoopbackServer::url() const {
    return "http://127.0.0.1:" + std::to_string(state_->acceptor.local_endpoint().port());
}

std::string LoopbackServer::ok(const std::string& body, std::size_t sent) {
    return "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) +
           "\r\n\r\n" + body.substr(0, sent);
}

} // namespace heatprint::test
