#include "app/gui/state/jobs.h"
#include "tests/support/window_driver.h"

#include <array>

namespace heatprint::test {

/// The job runner without any widget, which also lets it run under ThreadSanitizer.
class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void only_the_newest_request_is_answered() {
        JobRunner runner;
        std::array<Job, 3> jobs{Job(runner, "a"), Job(runner, "b"), Job(runner, "c")};
        std::array<int, 3> newest{};
        std::array<int, 3> answered{};
        int stale = 0;
        for (int request = 1; request <= 600; ++request) {
            const std::size_t which = mix(0, request) % jobs.size();
            newest[which] = request;
            jobs[which].start(
                [numbers = std::vector(200, request)](const Task& task) {
                    for (std::size_t i = 0; i < numbers.size(); ++i)
                        task.report("step", static_cast<double>(i) / 200);
                    return numbers;
                },
                [&, which](const std::vector<int>& numbers) {
                    stale += (answered[which] = numbers.back()) != newest[which] ? 1 : 0;
                },
                request % 7 == 0);
            QVERIFY(jobs[which].status().fraction < 1);
            QTest::qWait(request % 5 == 0 ? 1 : 0);
        }
        WindowDriver::wait_until([&] { return runner.is_idle(); });
        QCOMPARE(stale, 0);
        QCOMPARE(answered, newest);
    }
};

} // namespace heatprint::test

HEATPRINT_WINDOW_TEST(heatprint::test::JobsTest)
#include "jobs_test.moc"
