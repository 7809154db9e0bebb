use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace();
    let n: usize = numbers.next().unwrap().parse().unwrap();
    let mut board = vec![vec![0_u32; n]; n];
    for row in &mut board {
        for cell in row {
            *cell = numbers.next().unwrap().parse().unwrap();
        }
    }

    // board[row][column] is a tile, or 0 for an empty cell.
    // Write your code here. Print the largest tile that you can make.
}
