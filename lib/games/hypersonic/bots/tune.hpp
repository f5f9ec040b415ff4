#pragma once
namespace tw::hypersonic {
struct Tune { int depth, discount, rent, bomb, bombdecay, range, rangedecay, plenty, prize, denial, loss, trust, itemloss, itemdenial, spite, rivaldepth, rivalshare, tactics, caution, pressure, rounds, centre; };
inline thread_local Tune T;
}
