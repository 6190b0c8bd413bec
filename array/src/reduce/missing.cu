// The reducers that pass over NaN. They follow reducers.cu.

template <class A, bool MOST> struct ExtremePresent : Simple<ExtremePresent<A, MOST>, A> {
    static INLINE A identity() { return __uint_as_float(0x7fffffff); }
    static INLINE A join(A a, A b) { return MOST ? fmax(a, b) : fmin(a, b); }
};

// The first of the extreme elements, or -1 if all are NaN.
template <class A, bool MOST> struct WherePresent {
    struct State { A value; i64 index; };
    static INLINE bool beats(A a, A b) { return a == a && !(MOST ? a <= b : a >= b); }
    static INLINE State identity() { return {ExtremePresent<A, MOST>::identity(), -1}; }
    FOLD {
        A best = x[0];
        unsigned first = 0;
        UNROLL for (int i = 1; i < N; i++) {
            if (i < count && beats(x[i], best)) best = x[i], first = i;
        }
        return {best, best == best ? i64(place(first)) : -1};
    }
    static INLINE State join(State a, State b) {
        return beats(a.value, b.value) || (!beats(b.value, a.value) && a.index < b.index) ? a : b;
    }
    static INLINE i64 finish(State state, f64, f64) { return state.index; }
};

// A batch's pivot is one of its elements that are present, and stands in for those that are not.
template <class A, bool ROOT> struct SpreadPresent : Spread<A, ROOT> {
    typedef Spread<A, ROOT> All;
    typedef typename All::R R;
    typedef typename All::State State;
    FOLD {
        auto element = [&](int i) { return scaled(cast<A>(x[i]), 1 / All::UNIT); };
        auto is_present = [&](int i) { return !op::is_nan(cast<A>(x[i])); };
        const R present = tree<N>(count, [&](int i) { return R(is_present(i)); }, Plus());
        if (present == 0) return {};
        const A pivot = tree<N>(count, element, [](A a, A b) { return op::is_nan(a) ? b : a; });
        auto offset = [&](int i) { return (is_present(i) ? element(i) : pivot) - pivot; };
        const A mean = scaled(tree<N>(count, offset, Plus()), 1 / present);
        auto deviation = [&](int i) { return is_present(i) ? scaled(offset(i) - mean, All::EARLY) : cast<A>(0); };
        return {pivot, mean, All::Squares::template of<N>(count, deviation), present};
    }
    static INLINE R finish(State state, f64, f64 ddof) {
        return state.count > ddof ? All::finish(state, state.count, ddof) : ExtremePresent<R, false>::identity();
    }
};
