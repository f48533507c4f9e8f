#include <algorithm>
#include <string>
#include <vector>
using namespace std;

// The clicks that one call to this number takes.
int clicksOf(const string& number) {
    int clicks = 0;
    for (char digit : number) {
        // 1. Add the digit's clicks to clicks. A 0 takes ten.
        clicks += digit == '0' ? 10 : digit - '0';
    }
    return clicks;
}

// The calls that all the phones have finished after this many clicks.
long long callsBy(const vector<int>& times, long long clicks) {
    long long calls = 0;
    for (int time : times) {
        // 2. Add this phone's finished calls to calls.
        calls += clicks / time;
    }
    return calls;
}

long long solution(vector<string> phones, int n) {
    vector<int> times;
    for (const string& number : phones) {
        times.push_back(clicksOf(number));
    }
    // This is 64 bits wide, so that a product with it is too.
    long long fastest = *min_element(times.begin(), times.end());
    long long low = 1;
    // 3. Set high to the clicks that the fastest phone would need alone.
    long long high = fastest * n;

    // The answer is always from low to high, both included.
    while (low < high) {
        // 4. Guess the middle. If it makes at least n calls, it is the new high. If not, low moves past it.
        long long mid = (low + high) / 2;
        if (callsBy(times, mid) >= n) {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    return low;
}
