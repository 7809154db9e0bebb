package study.week3;

import java.util.Scanner;

// 움직이지 않고 가장 큰 타일만 출력한다. public class Decoy {
public class Boj12100 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), best = 0;
        for (int cell = 0; cell < size * size; cell++) best = Math.max(best, in.nextInt());
        System.out.println(best);
    }
}
