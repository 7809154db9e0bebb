// GCC refuses this too.
#include <queue>
using namespace std;

int queue;

int main() { return queue; }
