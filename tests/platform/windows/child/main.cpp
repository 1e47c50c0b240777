// The other program of the tests of processes. Its first argument says what it does.

#include <fcntl.h>
#include <io.h>
#include <process.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <span>
#include <string>
#include <thread>

int main(int argc, char** argv) {
    _setmode(0, _O_BINARY);
    const std::string job = argv[1];
    if (job == "exit") return std::stoi(argv[2]);
    if (job == "copy") std::cout << std::cin.rdbuf();
    if (job == "words") {
        for (const char* word : std::span(argv + 2, argv + argc)) std::cout << '[' << word << ']';
    }
    if (job == "start-holder") _spawnl(_P_WAIT, argv[0], "child", "hold", argv[2], nullptr);
    if (job == "hold") {
        const std::ofstream file(argv[2]);
        std::this_thread::sleep_for(std::chrono::minutes(5));
    }
}
