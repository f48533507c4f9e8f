function solution(pad, numbers, hand) {
    var answer = '';
    var pos = {};
    for (var i = 0; i < 12; i++) {
        pos[pad[i]] = { y: parseInt(i / 3), x: i % 3 };
    }
    var l = pos['*'], r = pos['#'];
    for (var n of numbers) {
        var p = pos[n];
        var dl = Math.abs(p.y - l.y) + Math.abs(p.x - l.x);
        var dr = Math.abs(p.y - r.y) + Math.abs(p.x - r.x);
        if (p.x == 0) { answer += 'L'; l = p; }
        else if (p.x == 2) { answer += 'R'; r = p; }
        else if (dl < dr) { answer += 'L'; l = p; }
        else if (dr < dl) { answer += 'R'; r = p; }
        else if (hand = 'left') { answer += 'L'; l = p; }
        else { answer += 'R'; r = p; }
    }
    return answer;
}

console.log(solution("508213974*6#", [1, 3, 4, 5, 8], "left"));
