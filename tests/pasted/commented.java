import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/**
 * 하노이 탑 이동 순서
 * 원판 n개를 1번 기둥에서 3번 기둥으로 옮기는 과정을 출력한다.
 */
public class Main {
    // 출력이 많아서 한 번에 모아서 내보낸다.
    static StringBuilder output = new StringBuilder();
    static int count = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());

        hanoi(n, 1, 2, 3);

        // 첫째 줄에는 이동 횟수, 그다음 줄부터는 과정
        System.out.println(count);
        System.out.print(output);
    }

    /**
     * @param n     옮길 원판의 수
     * @param start 출발 기둥
     * @param spare 잠시 거쳐 가는 기둥
     * @param goal  도착 기둥
     */
    static void hanoi(int n, int start, int spare, int goal) {
        // 기저 조건: 옮길 것이 없으면 끝낸다.
        if (n == 0) {
            return;
        }
        // 1. 위에 있는 n - 1개를 보조 기둥으로 치운다.
        hanoi(n - 1, start, goal, spare);
        // 2. 가장 큰 원판을 목표로 옮긴다.
        count++;
        output.append(start).append(' ').append(goal).append('\n');
        // 3. 치워 둔 원판들을 다시 그 위에 올린다.
        hanoi(n - 1, spare, start, goal);
    }
}
