#include "tests/support/dense_oracle.h"

#include "engine/support/eigen.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <array>
#include <numbers>

namespace heatprint::test {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

Matrix adjacency(const Graph& graph) {
    Matrix a = Matrix::Zero(graph.size, graph.size);
    for (int v = 0; v < graph.size; ++v)
        for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
            a(v, graph.targets[slot]) = graph.weight(slot);
    return a;
}

Eigen::SelfAdjointEigenSolver<Matrix> laplacian_of(const Matrix& a) {
    const Vector d = a.rowwise().sum();
    const Vector root = d.unaryExpr([](double x) { return x > 0 ? 1 / std::sqrt(x) : 0.0; });
    return Eigen::SelfAdjointEigenSolver<Matrix>(Matrix(d.cwiseSign().asDiagonal()) -
                                                 root.asDiagonal() * a * root.asDiagonal());
}

Matrix walk_of(Matrix a) {
    for (Eigen::Index v = 0; v < a.rows(); ++v) {
        a(v, v) = a.row(v).sum() == 0 ? 1 : 0;
        a.row(v) /= a.row(v).sum();
    }
    return a;
}

/// Log-degree, eccentricity and clustering.
std::array<Vector, 3> signals_of(const Matrix& a) {
    const Matrix b = a.cwiseSign();
    const Eigen::Index n = a.rows();
    Matrix hops = b.unaryExpr([](double x) { return x > 0 ? 1 : HUGE_VAL; });
    hops.diagonal().setZero();
    for (Eigen::Index k = 0; k < n; ++k)
        for (Eigen::Index v = 0; v < n; ++v)
            hops.col(v) = hops.col(v).array().min(hops.col(k).array() + hops(k, v));
    const Eigen::ArrayXd degree = b.rowwise().sum();
    return {a.rowwise().sum().array().log1p(),
            hops.unaryExpr([](double x) { return x < HUGE_VAL ? x : 0.0; }).rowwise().maxCoeff(),
            (b * b).cwiseProduct(b).rowwise().sum().array() / (degree * (degree - 1)).max(1)};
}

std::vector<Vector> diffusion_columns(const Matrix& a, bool is_heat) {
    const auto solver = laplacian_of(a);
    std::vector<Vector> columns;
    for (int i = 0; i < 250; ++i) {
        const double t = is_heat ? std::pow(10, -2 + 4 * i / 249.0) : 2 * std::numbers::pi * i / 249;
        columns.emplace_back(solver.eigenvectors().cwiseAbs2() *
                             solver.eigenvalues().unaryExpr(
                                 [&](double x) { return is_heat ? std::exp(-t * x) : std::cos(t * x); }));
    }
    return columns;
}

std::vector<Vector> feather_columns(const Matrix& a) {
    const auto x = signals_of(a);
    std::vector<Vector> columns;
    Matrix power = Matrix::Identity(a.rows(), a.rows());
    for (int step = 1; step <= 5; ++step) {
        power *= walk_of(a);
        for (const double phase : {0.0, std::numbers::pi / 2})
            for (const int signal : {0, 2})
                for (int point = 0; point < 25; ++point)
                    columns.emplace_back(
                        power * ((0.01 + 2.49 * point / 24) * x[signal].array() - phase).cos().matrix());
    }
    return columns;
}

std::vector<Vector> scattering_columns(const Matrix& a) {
    Matrix power = (Matrix::Identity(a.rows(), a.rows()) + walk_of(a).transpose()) / 2;
    std::vector<Matrix> psi;
    for (int j = 0; j < 5; ++j) {
        psi.emplace_back(power - power * power);
        power *= Matrix(power);
    }
    std::array<std::vector<Vector>, 3> orders;
    const auto add = [&](int order, const Vector& values) {
        for (int q = 1; q <= (order == 0 ? 4 : 3); ++q)
            orders[order].emplace_back(values.array().abs().pow(q));
    };
    for (const Vector& x : signals_of(a)) {
        add(0, x);
        for (int j = 0; j < 5; ++j) {
            add(1, psi[j] * x);
            for (int k = j + 1; k <= 3; ++k)
                add(2, psi[k] * (psi[j] * x).cwiseAbs());
        }
    }
    for (const int order : {1, 2})
        orders[0].insert(orders[0].end(), orders[order].begin(), orders[order].end());
    return orders[0];
}

std::vector<double> fgsd_of(const Matrix& a) {
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(Matrix(a.rowwise().sum().asDiagonal()) - a);
    const Vector inverted = solver.eigenvalues().unaryExpr([](double x) { return x > 1e-9 ? 1 / x : 0.0; });
    const Matrix inverse = solver.eigenvectors() * inverted.asDiagonal() * solver.eigenvectors().transpose();
    std::vector<double> counts(200, 0);
    for (Eigen::Index v = 0; v < a.rows(); ++v)
        for (Eigen::Index u = 0; u < a.rows(); ++u)
            if (const double s = inverse(v, v) + inverse(u, u) - 2 * inverse(u, v); s < 20 + 1e-9)
                ++counts[std::min(199, static_cast<int>(10 * (s + 1e-9)))];
    return counts;
}

std::vector<double> netsimile_of(const Matrix& a) {
    const Matrix b = a.cwiseSign();
    const Eigen::Index n = b.rows();
    const Vector degree = b.rowwise().sum();
    const Vector clustering = signals_of(a)[2];
    const Matrix ego = b + Matrix::Identity(n, n);
    const Matrix reached = ego * b;
    Matrix features(n, 7);
    features << degree, clustering, (b * degree).cwiseQuotient(degree.cwiseMax(1)),
        (b * clustering).cwiseQuotient(degree.cwiseMax(1)), reached.cwiseProduct(ego).rowwise().sum() / 2,
        (reached - reached.cwiseProduct(ego)).rowwise().sum(),
        (Matrix(ego * ego).cwiseSign() - ego).rowwise().sum();
    std::vector<double> values;
    for (Eigen::Index feature = 0; feature < 7; ++feature) {
        Eigen::ArrayXd x = features.col(feature);
        std::sort(x.data(), x.data() + n);
        const auto moment = [&](int order) { return (x - x.mean()).pow(order).mean(); };
        const bool varies = moment(2) > 1e-18;
        values.insert(values.end(), {x.mean(), (x[(n - 1) / 2] + x[n / 2]) / 2, std::sqrt(moment(2)),
                                     varies ? moment(3) / std::pow(moment(2), 1.5) : 0,
                                     varies ? moment(4) / std::pow(moment(2), 2) - 3 : 0});
    }
    return values;
}

} // namespace

std::vector<double> dense_descriptor(const std::string& name, const Graph& graph) {
    if (name != "sf")
        return (name == "fgsd" ? fgsd_of : netsimile_of)(adjacency(graph));
    auto values = dense_spectrum(graph);
    std::erase_if(values, [](double value) { return value < 1e-9; });
    values.resize(128, 0);
    return values;
}

std::vector<double> spectrum_trace(std::span<const double> eigenvalues, std::span<const double> times,
                                   bool is_heat) {
    std::vector<double> trace(times.size(), 0);
    for (std::size_t i = 0; i < times.size(); ++i)
        for (const double value : eigenvalues)
            trace[i] += is_heat ? std::exp(-times[i] * value) : std::cos(times[i] * value);
    return trace;
}

std::vector<double> cycle_spectrum(int nodes) {
    std::vector<double> values(nodes);
    for (int k = 0; k < nodes; ++k)
        values[k] = 1 - std::cos(2 * std::numbers::pi * k / nodes);
    return values;
}

std::vector<double> torus_spectrum(int side) {
    const auto ring = cycle_spectrum(side);
    std::vector<double> values;
    for (const double first : ring)
        for (const double second : ring)
            values.push_back((first + second) / 2);
    return values;
}

std::vector<double> dense_spectrum(const Graph& graph) {
    const Vector values = laplacian_of(adjacency(graph)).eigenvalues();
    return {values.begin(), values.end()};
}

Grid<double> dense_fingerprint(const std::string& name, const Graph& graph) {
    const Matrix a = adjacency(graph);
    const auto columns = name == "feather"      ? feather_columns(a)
                         : name == "scattering" ? scattering_columns(a)
                                                : diffusion_columns(a, name == "heat");
    Grid<double> result(graph.size, std::ssize(columns));
    for (Eigen::Index j = 0; j < result.columns(); ++j)
        as_matrix(result).col(j) = columns[j];
    return result;
}

std::vector<double> dense_heat_from(const Graph& graph, int source, double time) {
    const auto solver = laplacian_of(adjacency(graph));
    const Vector heat =
        solver.eigenvectors() * (-time * solver.eigenvalues())
                                    .array()
                                    .exp()
                                    .matrix()
                                    .cwiseProduct(solver.eigenvectors().row(source).transpose());
    return {heat.begin(), heat.end()};
}

double kernel_value(Kernel kernel, double u) {
    if (kernel == Kernel::rectangular)
        return u >= -1 && u < 1 ? 0.5 : 0;
    const double a = std::abs(u) / std::numbers::sqrt2;
    return kernel == Kernel::gaussian ? std::exp(-u * u / 2) / std::sqrt(2 * std::numbers::pi)
                                      : 0.5 * std::exp(-a) * std::sin(a + std::numbers::pi / 4);
}

} // namespace heatprint::test
